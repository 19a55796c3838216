// The wall between the page and a student's code.
//
// The frame's origin is opaque, which keeps the page and its storage out of reach. The code runs in a worker,
// which has no document to navigate and can be stopped in mid-loop. By the HTML standard, a worker made from
// a blob inherits the policy of the blob's maker; one loaded from a URL would not.

/** @import { Job, Limits } from "./worker.js" */

/**
 * @typedef {object} Kit What a worker is made from. Each worker gets a copy.
 * @property {string} script
 * @property {Record<string, ArrayBuffer>} [files] Python's files, by path.
 * @property {Uint8Array} [snapshot] Python's memory, from before any student's code ran.
 * @property {WebAssembly.Module} [module] The frame compiles this itself, since a module cannot cross origins.
 */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const MILLISECONDS_TO_START = 120_000;

export class Frame {
  #element = document.createElement("iframe");
  #loaded;

  /** @param {Kit} kit */
  constructor(kit) {
    this.#element.setAttribute("sandbox", "allow-scripts");
    this.#element.hidden = true;
    this.#element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${relay})()</script>`;
    this.#loaded = new Promise((done) => (this.#element.onload = done)).then(() => this.#send(kit, []));
    // The body is the app's to replace, and a frame that leaves the document loses its workers.
    document.head.append(this.#element);
  }

  /** @returns {Promise<FrameWorker>} A worker that is ready for its job. */
  startWorker() {
    const { port1, port2 } = new MessageChannel();
    this.#loaded.then(() => this.#send(null, [port2]));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("The interpreter did not start in time.")), MILLISECONDS_TO_START);
      port1.onmessage = ({ data: { failure, snapshot } }) => {
        clearTimeout(timer);
        if (failure) reject(new Error(failure));
        else resolve(new FrameWorker(port1, snapshot));
      };
    });
  }

  close() {
    this.#element.remove();
  }

  /** @type {(message: Kit | null, ports: MessagePort[]) => void} */
  #send(message, ports) {
    // An opaque origin has no name to address.
    this.#element.contentWindow?.postMessage(message, "*", ports);
  }
}

/** The page's end of a worker, which does one job. */
export class FrameWorker {
  #port;
  /** @type {(value?: unknown) => void} */
  #onDrained = () => {};

  /**
   * @param {MessagePort} port
   * @param {Uint8Array} [snapshot] Made by a Python that started without one.
   */
  constructor(port, snapshot) {
    this.#port = port;
    this.snapshot = snapshot;
  }

  /** @type {(job: Job, limits: Limits, onReport: (report: string) => void) => void} */
  run(job, limits, onReport) {
    this.#port.onmessage = ({ data }) => (typeof data === "string" ? onReport(data) : this.#onDrained());
    this.#port.postMessage({ job, limits });
  }

  /** Resolves when every report that the frame has had has reached the page. */
  drained() {
    this.#port.postMessage("drain");
    return new Promise((done) => (this.#onDrained = done));
  }

  end() {
    this.#port.postMessage("end");
    this.#port.onmessage = null;
  }
}

/** Runs in the frame, as text. The page sends the kit, and then a port for each worker that it wants. */
function relay() {
  /** @type {Promise<Kit>} */
  let compiled;

  /** @param {Kit} kit */
  async function compile({ files, ...rest }) {
    if (!files) return rest;
    const { "python/pyodide.asm.wasm": wasm, ...others } = files;
    return { ...rest, files: others, module: await WebAssembly.compile(wasm) };
  }

  /** @type {(kit: Kit, page: MessagePort) => void} */
  function startWorker(kit, page) {
    // Each has its own address, since a student's code could revoke a shared one.
    const address = URL.createObjectURL(new Blob([kit.script], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.onerror = (event) => page.postMessage({ failure: event.message || "The worker could not start." });
    worker.onmessage = ({ data }) => page.postMessage(data);
    worker.postMessage(kit);
    page.onmessage = ({ data }) => {
      if (data === "drain") return page.postMessage(null);
      if (data !== "end") return giveJob(worker, data, page);
      worker.terminate();
      URL.revokeObjectURL(address);
      page.close();
    };
  }

  /**
   * From here on the worker is the student's, and only short text is passed on. Anything else ends it.
   * @type {(worker: Worker, order: {job: Job, limits: Limits}, page: MessagePort) => void}
   */
  function giveJob(worker, order, page) {
    worker.onerror = (event) => event.preventDefault();
    worker.onmessage = ({ data }) => {
      const isReport = typeof data === "string" && data.length <= order.limits.report;
      page.postMessage(isReport ? data : "");
      if (!isReport) worker.terminate();
    };
    worker.postMessage(order);
  }

  self.onmessage = ({ source, data, ports: [page] }) => {
    if (source !== parent) return;
    if (!page) compiled = compile(data);
    else compiled.then((kit) => startWorker(kit, page)).catch((error) => page.postMessage({ failure: String(error) }));
  };
}
