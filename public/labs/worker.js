// What a worker does in either language. The exports of this module and of the language's reach the worker as one
// text, so these modules hold nothing but exported functions.

/** @import { Kit } from "./frame.js" */

/**
 * @typedef {object} Job
 * @property {string} language `js` or `python`.
 * @property {string} code
 * @property {string} name The function to call.
 * @property {unknown[][]} calls The arguments of each call.
 */

/**
 * @typedef {object} Limits All but `depth` are lengths of text.
 * @property {number} printedAtTop
 * @property {number} printedInCall
 * @property {number} value A returned value, as JSON.
 * @property {number} depth Lists within lists.
 * @property {number} text The text that stands in for a value which is not plain, or is too large.
 * @property {number} message
 * @property {number} report
 */

/**
 * @typedef {{kind: "printed" | "defined"}
 *   | {kind: "returned", value: unknown}
 *   | {kind: "threw" | "missing", message: string, line?: number | null}} Report Each also carries what was `printed`.
 * @typedef {ReturnType<typeof makeReporter>} Reporter
 * @typedef {{run?: (job: Job, limits: Limits, reporter: Reporter) => void, snapshot?: Uint8Array}} Interpreter
 */

/**
 * Takes the kit, says that it is ready, and then does one job.
 * @param {(kit: Kit) => Promise<Interpreter>} start
 */
export function serve(start) {
  const post = self.postMessage.bind(self);
  // Posting in a loop would flood the frame. One message that is no report is enough to end the run.
  self.postMessage = () => {
    self.postMessage = () => {};
    post(null);
  };
  self.onmessage = async ({ data: kit }) => {
    try {
      const { run, snapshot } = await start(kit);
      self.onmessage = ({ data: { job, limits } }) => run?.(job, limits, makeReporter(job, limits, post));
      post({ snapshot });
    } catch (error) {
      post({ failure: String(error) });
    }
  };
}

/**
 * Reports each step as it happens, since a worker that hangs is ended with no chance to say more.
 * @param {Job} job
 * @param {Limits} limits
 * @param {(report: string) => void} post
 */
export function makeReporter(job, limits, post) {
  const { stringify } = JSON;
  // A message for every line could take longer than the code itself. Past this many, lines wait for their call's end.
  let flushesLeft = 2000;
  const FLUSHES_FOR_EACH_CALL = 4;
  let room = limits.printedAtTop;
  let unsent = "";
  let isAtLineStart = true;

  /** @param {Report} report */
  function send(report) {
    post(stringify({ ...report, printed: unsent }));
    unsent = "";
  }

  /** @param {Report} report */
  function beginCall(report) {
    send(report);
    room = limits.printedInCall;
    flushesLeft += FLUSHES_FOR_EACH_CALL;
  }

  function flush() {
    if (!unsent || flushesLeft === 0) return;
    flushesLeft--;
    send({ kind: "printed" });
  }

  /**
   * @param {string} text
   * @returns {boolean} Whether there is room for more.
   */
  function print(text) {
    if (room < 0) return false;
    const kept = text.slice(0, room);
    if (kept) isAtLineStart = kept.endsWith("\n");
    unsent += kept;
    room -= text.length;
    if (room < 0) {
      unsent += isAtLineStart ? "…\n" : "\n…\n";
      isAtLineStart = true;
      send({ kind: "printed" });
    } else if (kept.includes("\n")) flush();
    return room >= 0;
  }

  return {
    print,
    flush,
    hasRoom: () => room >= 0,
    defined: () => beginCall({ kind: "defined" }),
    /** @param {unknown} value */
    returned: (value) => beginCall({ kind: "returned", value }),
    missing: () => send({ kind: "missing", message: `There is no function called ${job.name}.` }),
    /** @type {(message: string, line?: number | null) => void} */
    threw: (message, line) => send({ kind: "threw", message: withoutMiddle(message, limits.message), line }),
  };
}

/**
 * A long traceback matters most at its two ends.
 * @param {string} text
 * @param {number} longest
 */
export function withoutMiddle(text, longest) {
  const half = longest / 2 - 2;
  return text.length <= longest ? text : `${text.slice(0, half)}\n…\n${text.slice(-half)}`;
}
