// Starts the worker's module. The query names the build, which gets both files past a stale cache.
const { search } = new URL(import.meta.url);

/** @type {Promise<{default: (options: {module_or_path: string}) => Promise<unknown>, listen: () => void}>} */
const loading = import(`./lib/worker.js${search}`);

loading
  .then((module) => module.default({ module_or_path: `./lib/worker_bg.wasm${search}` }).then(module.listen))
  .catch(reportError);

// A panic in a job is a rejected promise, which the page would never hear of.
self.addEventListener("unhandledrejection", (event) => {
  throw event.reason;
});
