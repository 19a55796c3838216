// Runs a student's function away from the page, its storage and the network.
//
//     sandbox.js ─► frame.js ─► worker.js, with javascript.js or python.js
//     the page      a frame     a new worker for each run
//
// The app may be a single file in which each module has a blob address, so no module here imports another by its path.

/** @import { Frame, FrameWorker, Kit } from "./frame.js" */
/** @import { Reply } from "./reply.js" */
/** @import { Job } from "./worker.js" */
/** @typedef {(fraction: number) => void} OnProgress */

const MILLISECONDS_ALLOWED = 3000;
/** How long reports that are already on their way may take to arrive, once the time is up. */
const MILLISECONDS_TO_DRAIN = 500;

/** @param {string} name A path from the app's folder. */
function addressOf(name) {
  const { tessellabFiles } = /** @type {{tessellabFiles?: Record<string, string>}} */ (globalThis);
  return new URL(tessellabFiles?.[name] ?? name, document.baseURI).href;
}

/** @param {string} name */
const load = (name) => import(addressOf(`labs/${name}.js`));

/** The runs of one language. They take turns, so that none is late because of another. */
class Runner {
  /** @type {Promise<Kit> | null} */
  #kit = null;
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Promise<FrameWorker> | null} */
  #spare = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<OnProgress>} */
  #watchers = new Set();
  #progress = 0;
  #makeKit;

  /** @param {(onProgress: OnProgress) => Promise<Kit>} makeKit */
  constructor(makeKit) {
    this.#makeKit = makeKit;
  }

  /**
   * Tells `onProgress` of what is left of the download, if anything is.
   * @param {OnProgress} [onProgress]
   */
  prepare(onProgress) {
    if (onProgress && this.#progress < 1) this.#watchers.add(onProgress);
    this.#warm();
  }

  /** @param {Job} job */
  run(job) {
    const reply = this.#queue.then(() => this.#runNow(job));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /** @param {Job} job */
  async #runNow(job) {
    /** @type {typeof import("./reply.js")} */
    const { Transcript } = await load("reply");
    const transcript = new Transcript(job.calls.length);
    const worker = await this.#warm();
    this.#spare = null;
    this.#warm();
    const reply = await watch(worker, job, transcript);
    worker.end();
    // Code that used up the memory seems late, and may have taken the frame with it.
    if (reply.error?.kind === "late") {
      this.#closeFrame();
      this.#warm();
    }
    return reply;
  }

  /** The worker for the next run. A failure is forgotten, so that the next run tries again. */
  #warm() {
    if (this.#spare) return this.#spare;
    const spare = this.#startWorker();
    spare.catch(() => this.#spare === spare && this.#closeFrame());
    return (this.#spare = spare);
  }

  async #startWorker() {
    /** @type {[typeof import("./frame.js"), Kit]} */
    const [{ Frame }, kit] = await Promise.all([load("frame"), this.#getKit()]);
    this.#frame ??= new Frame(kit);
    return this.#frame.startWorker();
  }

  #closeFrame() {
    this.#frame?.close();
    this.#frame = null;
    this.#spare = null;
  }

  #getKit() {
    return (this.#kit ??= this.#makeKit((fraction) => this.#tell(fraction)).catch((error) => {
      this.#kit = null;
      this.#progress = 0;
      this.#watchers.clear();
      throw error;
    }));
  }

  /** @param {number} fraction */
  #tell(fraction) {
    this.#progress = fraction;
    // A watcher that throws must not stop the download.
    for (const watcher of this.#watchers) queueMicrotask(() => watcher(fraction));
    if (fraction === 1) this.#watchers.clear();
  }
}

/**
 * Gives a worker its job, and follows it until it ends or the time is up.
 * @type {(worker: FrameWorker, job: Job, transcript: import("./reply.js").Transcript) => Promise<Reply>}
 */
function watch(worker, job, transcript) {
  return new Promise((resolve) => {
    const timer = setTimeout(async () => {
      await Promise.race([worker.drained(), new Promise((done) => setTimeout(done, MILLISECONDS_TO_DRAIN))]);
      resolve(transcript.fail("late", `The code ran for more than ${MILLISECONDS_ALLOWED / 1000} seconds.`));
    }, MILLISECONDS_ALLOWED);
    worker.run(job, transcript.limits, (report) => {
      const reply = transcript.read(report);
      if (!reply) return;
      clearTimeout(timer);
      resolve(reply);
    });
  });
}

/**
 * The text of a worker's script: the functions that `worker.js` and a language's module export.
 * @param {"javascript" | "python"} language
 */
async function workerScript(language) {
  const modules = await Promise.all([load("worker"), load(language)]);
  return `"use strict"; (() => { ${modules.flatMap(Object.values).join("\n")}\nserve(start); })();`;
}

/** @type {(onProgress: OnProgress) => Promise<Kit>} */
async function javascriptKit(onProgress) {
  const script = await workerScript("javascript");
  onProgress(1);
  return { script };
}

/**
 * Python takes seconds to start. So it is started once, and each run's worker begins from a copy of its memory.
 * @type {(onProgress: OnProgress) => Promise<Kit>}
 */
async function pythonKit(onProgress) {
  /** @type {[typeof import("./frame.js"), typeof import("./download.js"), string]} */
  const [{ Frame }, { downloadPython }, script] = await Promise.all([load("frame"), load("download"), workerScript("python")]);
  const files = await downloadPython(addressOf, onProgress);
  const frame = new Frame({ script, files });
  try {
    const { snapshot } = await frame.startWorker();
    return { script, files, snapshot };
  } finally {
    frame.close();
  }
}

const RUNNERS = new Map([
  ["js", new Runner(javascriptKit)],
  ["python", new Runner(pythonKit)],
]);

/**
 * Starts the download and warms an interpreter. A failure shows only when code is run.
 * @param {string} language `js` or `python`.
 * @param {OnProgress} [onProgress] Rises to 1 as the files arrive. It is not called if they are here already.
 */
export function prepare(language, onProgress) {
  RUNNERS.get(language)?.prepare(onProgress);
}

/**
 * Calls a student's function with each list of arguments, in a fresh interpreter. It never rejects.
 * @param {string} jobText A `Job`, as JSON.
 * @param {OnProgress} [onProgress] As for `prepare`.
 * @returns {Promise<string>} A `Reply`, as JSON.
 */
export async function runCode(jobText, onProgress) {
  try {
    /** @type {Job} */
    const job = JSON.parse(jobText);
    const runner = RUNNERS.get(job.language);
    const isJob = typeof job.code === "string" && /^[A-Za-z_]\w*$/.test(job.name) && job.calls.every(Array.isArray);
    if (!runner || !isJob) throw new TypeError("A job needs a language, code, a function's name and calls.");
    runner.prepare(onProgress);
    return JSON.stringify(await runner.run(job));
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return JSON.stringify({ results: [], printed: "", printedAt: [], error: { kind: "unavailable", message, line: null } });
  }
}
