// The page's side of SCORM 1.2. It is copied into a package's page, and runs before the app.
//
// It reads the root element: `data-slide` and `data-slides` of a lecture, and `data-score`, `data-resume` and
// `data-finished` of an assignment.

/**
 * @typedef {object} Api
 * @property {(empty: "") => string} LMSInitialize
 * @property {(element: string) => string} LMSGetValue
 * @property {(element: string, value: string) => string} LMSSetValue
 * @property {(empty: "") => string} LMSCommit
 * @property {(empty: "") => string} LMSFinish
 */

/** The most characters that `cmi.suspend_data` holds. */
const MAX_SUSPENDED = 4096;

/**
 * The LMS puts its object in a window round this one, or round the one that opened this.
 * @param {Window | null} start
 * @returns {Api | undefined}
 */
function findApi(start) {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      if ("API" in frame && frame.API) return /** @type {Api} */ (frame.API);
    } catch {
      // A window of another origin cannot be looked into, but its parent may be.
    }
  }
}

/**
 * Counts the first answer that is opened to each quiz. `answers` has a place such as `7.0`, and whether it was right.
 * @param {Map<string, boolean>} answers
 * @param {() => void} onAnswer
 */
function followQuizzes(answers, onAnswer) {
  /** @param {Event} event */
  const count = ({ target }) => {
    if (!(target instanceof HTMLDetailsElement && target.open && target.matches(".slides :is(.right, .wrong)"))) return;
    const before = [...document.querySelectorAll(".slides :is(.question, details)")];
    const questions = before.slice(0, before.indexOf(target)).filter((element) => element.matches(".question"));
    const place = `${document.documentElement.dataset.slide}.${questions.length}`;
    if (!answers.has(place)) answers.set(place, target.matches(".right"));
    onAnswer();
  };
  // The event does not bubble.
  document.addEventListener("toggle", count, { capture: true });
}

/**
 * @param {string} link What the package opens on.
 * @param {number} quizzes How many a lecture has.
 */
// eslint-disable-next-line no-unused-vars -- The package's page calls it.
function connect(link, quizzes) {
  const api = findApi(window) ?? findApi(window.top?.opener);
  if (!api || String(api.LMSInitialize("")) !== "true") return;
  const suspended = api.LMSGetValue("cmi.suspend_data");
  const isLecture = link.startsWith("#/lecture");
  const student = `student=${encodeURIComponent(api.LMSGetValue("cmi.core.student_id"))}`;
  const resumed = isLecture ? `slide=${api.LMSGetValue("cmi.core.lesson_location") || 1}` : suspended || student;
  history.replaceState(null, "", `${link}&${resumed}`);

  const earlier = isLecture ? suspended.split(" ").filter(Boolean) : [];
  const answers = new Map(earlier.map((answer) => [answer.slice(1), answer[0] === "+"]));
  let isComplete = api.LMSGetValue("cmi.core.lesson_status") === "completed";
  const root = document.documentElement;
  const report = () => {
    const { slide, slides, finished } = root.dataset;
    let { score, resume } = root.dataset;
    if (root.dataset.state === "busy" || (isLecture ? !slide : !resume)) return;
    if (isLecture) {
      api.LMSSetValue("cmi.core.lesson_location", slide ?? "");
      resume = [...answers].map(([place, isRight]) => (isRight ? "+" : "-") + place).join(" ");
      score = quizzes > 0 ? ((100 * [...answers.values()].filter(Boolean).length) / quizzes).toFixed(2) : undefined;
    }
    isComplete ||= isLecture ? slide === slides : finished === "true";
    if (resume && resume.length <= MAX_SUSPENDED) api.LMSSetValue("cmi.suspend_data", resume);
    if (score) Object.entries({ min: "0", max: "100", raw: score }).forEach(([name, value]) => api.LMSSetValue(`cmi.core.score.${name}`, value));
    api.LMSSetValue("cmi.core.lesson_status", isComplete ? "completed" : "incomplete");
    api.LMSSetValue("cmi.core.exit", "suspend");
    // A browser may refuse to send anything once the page is closing, so each change is sent at once.
    api.LMSCommit("");
  };
  let reported = "";
  const reportChange = () => {
    const { slide, score, resume, finished, state } = root.dataset;
    const now = [slide, score, resume, finished].join();
    if (state === "busy" || now === reported) return;
    reported = now;
    report();
  };
  new MutationObserver(reportChange).observe(root, { attributes: true });
  if (isLecture) followQuizzes(answers, report);
  addEventListener("pagehide", () => api.LMSFinish(""));
}
