// Starts Pyodide in the worker, and hands the job to `harness.py`. See `worker.js` for why everything is an
// exported function.

/** @import { Kit } from "./frame.js" */
/** @import { Interpreter } from "./worker.js" */

/**
 * @typedef {object} Pyodide The part of its interface that is used here.
 * @property {(code: string, options?: {filename: string}) => unknown} runPython
 * @property {() => Uint8Array} makeMemorySnapshot
 * @property {{get: (name: "run") => (job: string, limits: string, reporter: object) => void}} globals
 */

/**
 * With no snapshot in the kit, it makes one and can run nothing.
 * @param {Kit} kit
 * @returns {Promise<Interpreter>}
 */
export async function start(kit) {
  const pyodide = await startPyodide(kit);
  if (!kit.snapshot) {
    pyodide.runPython(textOf(kit, "labs/harness.py"), { filename: "harness.py" });
    return { snapshot: pyodide.makeMemorySnapshot() };
  }
  const runInPython = pyodide.globals.get("run");
  return {
    run(job, limits, reporter) {
      /** @param {string} json */
      const returned = (json) => reporter.returned(JSON.parse(json));
      try {
        runInPython(JSON.stringify(job), JSON.stringify(limits), { ...reporter, returned });
      } catch (error) {
        // The interpreter itself has died, as when the browser's stack overflows before Python's.
        reporter.threw(error instanceof Error ? String(error) : "The interpreter has stopped.");
      }
    },
  };
}

/** @type {(kit: Kit, name: string) => string} */
export function textOf({ files }, name) {
  return new TextDecoder().decode(files?.[name]);
}

/**
 * Pyodide expects a module worker that can fetch. A page that is a file may start only a classic worker, and this
 * one has no network, so Pyodide's scripts are evaluated from their text and its requests are answered from the kit.
 * @param {Kit} kit
 * @returns {Promise<Pyodide>}
 */
export async function startPyodide(kit) {
  const library = kit.files?.["python/python_stdlib.zip"];
  const { fetch } = self;
  /** @param {URL} address */
  const fetchFromKit = async (address) => new Response(address.pathname.endsWith(".zip") ? library : null);
  // Pyodide knows a classic worker by `importScripts`.
  Object.assign(self, { fetch: fetchFromKit, importScripts: undefined });

  const runtime = textOf(kit, "python/pyodide.asm.mjs").replaceAll("import.meta.url", '""').replace("export default", "return");
  const createModule = new Function(`"use strict"; ${runtime}`)();
  const { loadPyodide } = new Function(`${textOf(kit, "python/pyodide.js")}\nreturn loadPyodide;`)();

  return new Promise((resolve, reject) => {
    // Pyodide only logs a failure to instantiate, and then waits for ever.
    /** @type {(response: unknown, imports: WebAssembly.Imports) => Promise<unknown>} */
    const instantiateStreaming = (_, imports) => {
      const module = /** @type {WebAssembly.Module} */ (kit.module);
      return WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
    };
    Object.assign(WebAssembly, { instantiateStreaming });
    loadPyodide({
      indexURL: "file:///python/",
      createPyodideModule: createModule,
      // None of its packages is served, so a failed import should not suggest installing one.
      lockFileContents: { ...JSON.parse(textOf(kit, "python/pyodide-lock.json")), packages: {} },
      // The order of a set of strings is then the same for the student and for the marker.
      env: { PYTHONHASHSEED: "0" },
      _makeSnapshot: !kit.snapshot,
      _loadSnapshot: kit.snapshot,
    })
      .then(resolve, reject)
      .finally(() => Object.assign(self, { fetch }));
  });
}
