// What slides need in a hall: text that fits, and a second window for the speaker. The page imports this when it
// first shows slides, in an element `.slides` that has the notes and the next slide's HTML as data attributes.

/** Text shrinks by this factor at a time, down to a part of its full size. */
const SHRINK = 0.95;
const SMALLEST = 0.55;
/** A card's pseudocode is left out rather than let the text get smaller than this. */
const SMALLEST_WITH_CODE = 0.8;

const WORDS = {
  en: { title: "Speaker’s window", next: "Next", end: "This is the last slide.", reset: "Start the clock again", blocked: "The browser blocked the speaker’s window. Allow pop-ups for this site." },
  tr: { title: "Konuşmacı penceresi", next: "Sıradaki", end: "Bu son slayt.", reset: "Saati yeniden başlat", blocked: "Tarayıcı konuşmacı penceresini engelledi. Bu site için açılır pencerelere izin verin." },
};

const SPEAKER_STYLE = `
  :root { color-scheme: light dark; font: 18px/1.45 system-ui, sans-serif }
  body { display: grid; grid-template: auto 1fr / 3fr 2fr; gap: 16px 32px; margin: 20px 28px }
  header { display: flex; grid-column: 1 / -1; align-items: baseline; gap: 24px }
  h1 { flex: 1; margin: 0; font-size: 24px }
  button { font: 600 32px system-ui; font-variant-numeric: tabular-nums }
  #notes { margin: 0; font-size: 26px; white-space: pre-line }
  aside { overflow: auto; padding-left: 24px; border-left: 1px solid gray; font-size: 15px }
  img { max-width: 100% }`;

const words = () => (document.documentElement.lang === "tr" ? WORDS.tr : WORDS.en);
const currentSlides = () => /** @type {HTMLElement | null} */ (document.querySelector(".slides"));

/** @param {HTMLElement} slides */
function overflows(slides) {
  const wide = [...slides.querySelectorAll("pre, table, math[display]")].some((block) => block.scrollWidth > block.clientWidth + 1);
  return wide || slides.scrollHeight > slides.clientHeight + 1;
}

/**
 * Shrinks the text until it fits or reaches a scale, and says whether it fits.
 * @param {HTMLElement} slides
 * @param {number} smallest
 */
function shrink(slides, smallest) {
  for (let scale = 1; scale >= smallest; scale *= SHRINK) {
    slides.style.setProperty("--fit", String(scale));
    if (!overflows(slides)) return true;
  }
  return false;
}

/** @param {HTMLElement} slides */
function fit(slides) {
  slides.removeAttribute("data-crowded");
  if (shrink(slides, SMALLEST_WITH_CODE)) return;
  slides.setAttribute("data-crowded", "");
  shrink(slides, SMALLEST);
}

/** @type {Window | null} */
let speaker = null;
let startedAt = 0;

function openSpeaker() {
  if (speaker && !speaker.closed) return speaker.focus();
  speaker = window.open("", "tessellab-speaker", "popup,width=960,height=620");
  if (!speaker) return alert(words().blocked);
  const page = speaker.document;
  page.documentElement.innerHTML = `<head><style>${SPEAKER_STYLE}</style></head>
    <body><header><h1></h1><time></time><button></button></header><p id="notes"></p><aside><b></b><div></div></aside></body>`;
  startedAt = Date.now();
  page.querySelector("button")?.addEventListener("click", () => (startedAt = Date.now()));
  page.addEventListener("keydown", (event) => {
    const passedOn = new KeyboardEvent("keydown", { key: event.key, ctrlKey: event.ctrlKey, metaKey: event.metaKey, bubbles: true, cancelable: true });
    if (!document.body.dispatchEvent(passedOn)) event.preventDefault();
  });
  speaker.setInterval(showClock, 500);
  showNotes();
}

/**
 * Sets some properties of an element of the speaker's window, if that is open.
 * @param {string} selector
 * @param {Partial<HTMLElement>} properties
 */
function tellSpeaker(selector, properties) {
  Object.assign((speaker?.closed === false && speaker.document.querySelector(selector)) || {}, properties);
}

function showClock() {
  const seconds = Math.floor((Date.now() - startedAt) / 1000);
  tellSpeaker("button", { textContent: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`, title: words().reset });
  tellSpeaker("time", { textContent: new Date().toLocaleTimeString(undefined, { timeStyle: "short" }) });
}

function showNotes() {
  const slides = currentSlides();
  if (speaker?.closed === false) speaker.document.title = words().title;
  tellSpeaker("html", { lang: document.documentElement.lang });
  tellSpeaker("h1", { textContent: slides?.querySelector("h2")?.textContent ?? "" });
  tellSpeaker("#notes", { textContent: slides?.dataset.notes ?? "" });
  tellSpeaker("aside b", { textContent: words().next });
  // The page has made this HTML, and the author's text in it is escaped.
  tellSpeaker("aside div", { innerHTML: slides?.dataset.next ?? words().end });
  showClock();
}

function refresh() {
  const slides = currentSlides();
  if (slides) fit(slides);
  showNotes();
}

// A picture that plays changes the page many times a second, and none of those changes matters here.
const changes = new MutationObserver((records) => {
  /** @param {MutationRecord} record */
  const matters = ({ target, addedNodes }) =>
    (target instanceof Element ? target : target.parentElement)?.closest(".slides") ||
    [...addedNodes].some((node) => node instanceof Element && (node.matches(".slides") || node.querySelector(".slides")));
  if (records.some(matters)) refresh();
});
changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["open", "hidden", "class", "data-notes", "data-next"] });

// What was fetched before the service worker took over must pass through it once, to be kept.
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  for (const { name } of performance.getEntriesByType("resource")) if (!name.includes("?")) fetch(name).catch(() => {});
});
addEventListener("resize", refresh);
document.fonts.addEventListener("loadingdone", refresh);
// An image's load event does not bubble.
document.addEventListener("load", refresh, { capture: true });
addEventListener("pagehide", () => speaker?.close());
addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("button.speaker")) openSpeaker();
});
addEventListener("keydown", (event) => {
  const isTyped = event.target instanceof Element && event.target.matches("input[type=text], input[type=number], textarea, select");
  if (event.key.toLowerCase() === "v" && !event.ctrlKey && !event.metaKey && !isTyped && currentSlides()) openSpeaker();
});
refresh();
