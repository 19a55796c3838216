// The whole app in one HTML file, which opens with no server. Each of its files is in the page, compressed, and is
// given an address in `tessellabFiles`, where the app looks first.

/**
 * @typedef {object} Contents
 * @property {string} title
 * @property {string} link What the file opens on, from its `#`.
 * @property {[string, string][]} files More files: the name that the app will ask for, and where each is now.
 * @property {boolean} hasPython
 * @property {string} script Code that runs before the app does.
 */

/** The plain page and the library are not needed, since the studio holds all that the page does. */
const UNUSED = /^(index\.html|example-course\.html|service-worker\.js|worker-start\.js|one-file\.js|web-[0-9a-f]{8,}|labs\/index|lib\/(?!worker))/;

/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(address);
  return response.blob();
}

/** @param {[string, string]} file */
async function packed([name, address]) {
  const blob = await download(address);
  const compressed = await new Response(blob.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsDataURL(compressed);
  });
  return `<template data-name="${escaped(name)}" data-type="${escaped(blob.type)}">${reader.result}</template>\n`;
}

/**
 * Runs in the saved file, as text, so it uses nothing outside itself.
 * @param {string} link
 */
async function unpack(link) {
  /** @type {Record<string, Blob>} */
  const blobs = {};
  for (const template of document.querySelectorAll("template")) {
    const { name = "", type } = template.dataset;
    const compressed = await (await fetch(template.innerHTML)).blob();
    const plain = await new Response(compressed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    blobs[name] = new Blob([plain], { type: name.endsWith(".wasm") ? "application/wasm" : type });
    template.remove();
  }
  const files = Object.fromEntries(Object.entries(blobs).map(([name, blob]) => [name, URL.createObjectURL(blob)]));
  /** @type {(name: string, text: string, type?: string) => void} */
  const replace = (name, text, type = "text/javascript") => void (files[name] = URL.createObjectURL(new Blob([text], { type })));

  // These two name another file by a path of their own.
  const font = "lectures/stix-two-math.woff2";
  replace("lecture.css", (await blobs["lecture.css"].text()).replace(font, files[font]), "text/css");
  replace("web-gpu.js", (await blobs["web-gpu.js"].text()).replace("./gpu-limits.js", files["gpu-limits.js"]));
  // A page that is a file may start only a classic worker, which may load only from a data: address.
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsDataURL(blobs["lib/worker_bg.wasm"]);
  });
  const module = `data:text/javascript,${encodeURIComponent(await blobs["lib/worker.js"].text())}`;
  const start = `(worker) => worker.default({ module_or_path: "${reader.result}" }).then(worker.listen)`;
  replace("worker-start.js", `onunhandledrejection = (event) => { throw event.reason }; import(${JSON.stringify(module)}).then(${start});`);

  Object.assign(globalThis, { tessellabFiles: files });
  document.querySelector("link[rel=icon]")?.setAttribute("href", files["favicon.svg"]);
  if (!location.hash) history.replaceState(null, "", link);
  const studio = await import(files["studio.js"]);
  await studio.default({ module_or_path: files["studio_bg.wasm"] });
  studio.show();
}

/**
 * @param {Contents} contents
 * @returns {Promise<Blob>} It fails with the address of a file that could not be had.
 */
export async function oneFile({ title, link, files, hasPython, script }) {
  /** @type {string[]} */
  const names = JSON.parse(await (await download("files.json")).text());
  const wanted = names.filter((name) => !UNUSED.test(name) && (hasPython || !name.startsWith("python/")));
  const own = wanted.map((name) => /** @type {[string, string]} */ ([name, name]));
  const templates = await Promise.all([...own, ...files].map(packed));
  const styles = [...document.head.querySelectorAll("style")].map((style) => style.outerHTML).join("");
  const head = `<!doctype html>
<html lang="${document.documentElement.lang}" data-state="busy">
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title><link rel="icon" href="data:,">${styles}
<body><div id="loading"><noscript>Tessellab needs JavaScript.</noscript></div>\n`;
  const start = `<script type="module">${script}\n(${unpack})(${JSON.stringify(link).replaceAll("<", "\\u003c")});</script>`;
  return new Blob([head, ...templates, start], { type: "text/html" });
}
