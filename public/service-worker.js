// Keeps one whole build for use with no network. A page gets all its code from one build: a newer one is
// stored beside it, and takes over only when no page is left that uses the older.

/**
 * A release build fills this in. Without a version, as while developing, nothing is kept.
 * @type {{version: string, files: string[]}}
 */
const BUILD = { version: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Copies of the app in other folders of the site have caches of their own. */
const PREFIX = `tessellab ${scope} `;
const BUILD_CACHE = PREFIX + BUILD.version;
/** A lecturer's own lectures and images, and texts that have been edited in place. */
const TEXT_CACHE = `${PREFIX}texts`;
/** Python is large and seldom changes, so it is stored on first use, by digest, and outlives a build. */
const PYTHON_CACHE = `${PREFIX}python`;
/** A hall's network may be up and yet not answer. After this many milliseconds the kept copy is used. */
const PATIENCE = 3000;

async function storeBuild() {
  if (!BUILD.version) return worker.skipWaiting();
  const cache = await caches.open(BUILD_CACHE);
  // Some hosts redirect index.html to its folder, and a redirected answer cannot serve a page.
  await cache.addAll(BUILD.files.map((name) => new Request(name === "index.html" ? scope : name, { cache: "no-cache" })));
  // If the site was updated meanwhile, the files may be of two builds.
  const script = await (await fetch(worker.location.href, { cache: "no-store" })).text();
  if (!script.includes(`"${BUILD.version}"`)) {
    await caches.delete(BUILD_CACHE);
    throw new Error("The site changed while it was being stored.");
  }
}

async function takeOver() {
  const texts = await caches.open(TEXT_CACHE);
  await Promise.all(BUILD.files.map((name) => texts.delete(name)));
  const isOlder = (/** @type {string} */ name) => name.startsWith(PREFIX) && ![BUILD_CACHE, TEXT_CACHE, PYTHON_CACHE].includes(name);
  await Promise.all((await caches.keys()).filter(isOlder).map((name) => caches.delete(name)));
  await dropOlderPython();
  await worker.clients.claim();
}

/** @param {string} name A path from the app's folder. */
const storedFile = (name) => caches.match(name === "index.html" ? scope : scope + name, { cacheName: BUILD_CACHE, ignoreVary: true });

/**
 * @param {Request} request
 * @param {string} name
 */
async function fromBuild(request, name) {
  const { waiting } = worker.registration;
  // A reload keeps the old page until the new one has come, so a newer build would otherwise wait for ever.
  if (request.destination === "document" && waiting && (await worker.clients.matchAll()).length < 2) {
    waiting.postMessage("take over");
    return new Response("<script>setTimeout(() => location.reload(), 100)</script>", { headers: { "Content-Type": "text/html" } });
  }
  return (await storedFile(name)) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function freshIfPossible(request, name) {
  const texts = await caches.open(TEXT_CACHE);
  const kept = (await texts.match(request, { ignoreVary: true })) ?? (await storedFile(name));
  const fresh = fetch(request).then((response) => {
    if (response.ok) texts.put(request, response.clone()).catch(() => {});
    return kept && response.status >= 500 ? kept : response;
  });
  if (!kept) return fresh;
  return Promise.race([fresh.catch(() => kept), new Promise((done) => setTimeout(done, PATIENCE, kept))]);
}

/** @returns {Promise<Record<string, {sha256: string}>>} This build's files in `python/`, by path. */
const pythonFiles = async () => (await storedFile("labs/pyodide.json"))?.json() ?? {};

/** @param {string} sha256 */
const pythonKey = (sha256) => `${scope}python/${sha256}`;

async function dropOlderPython() {
  const wanted = Object.values(await pythonFiles()).map(({ sha256 }) => pythonKey(sha256));
  const cache = await caches.open(PYTHON_CACHE);
  await Promise.all((await cache.keys()).filter(({ url }) => !wanted.includes(url)).map((key) => cache.delete(key)));
}

/**
 * A download is passed on as it comes, for the progress bar. It fails at its end if the site has another Python by now.
 * @param {Request} request
 * @param {string} name
 */
async function fromPython(request, name) {
  const sha256 = (await pythonFiles())[name]?.sha256;
  if (!sha256) return fetch(request);
  const cache = await caches.open(PYTHON_CACHE);
  const kept = await cache.match(pythonKey(sha256));
  if (kept) return kept;

  const response = await fetch(request, { cache: "no-cache" });
  if (!response.ok || !response.body) return response;
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  const copy = response.clone();
  const flush = async () => {
    const bytes = await copy.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) {
      throw new Error(`${name} is of another build.`);
    }
    // With no room to keep it, Python still runs.
    await cache.put(pythonKey(sha256), new Response(bytes, { headers })).catch(() => {});
  };
  return new Response(response.body.pipeThrough(new TransformStream({ flush })), { headers });
}

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!BUILD.version || request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  const isInBuild = BUILD.files.includes(name);
  if (/\.(md|txt)$/.test(name) || (!isInBuild && /\.(avif|gif|jpe?g|png|svg|webp)$/i.test(name))) event.respondWith(freshIfPossible(request, name));
  else if (isInBuild) event.respondWith(fromBuild(request, name));
  else if (name.startsWith("python/")) event.respondWith(fromPython(request, name));
});
