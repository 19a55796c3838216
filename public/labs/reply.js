// Builds a run's reply from its worker's reports. The student's code shares that worker and can alter them,
// so the shape and size of each report are checked.

/** @import { Limits } from "./worker.js" */

/**
 * @typedef {"threw" | "missing" | "late" | "garbled" | "unavailable"} Kind
 * @typedef {object} Reply
 * @property {unknown[]} results The values of the calls that finished.
 * @property {string} printed
 * @property {number[]} printedAt For each call that began, the code points of `printed` that came before it.
 * @property {{kind: Kind, message: string, line: number | null} | null} error
 */

const PRINTED_AT_ONCE = 10_000;
const PRINTED_BY_ALL_CALLS = 500_000;
const LONGEST_VALUE = 200_000;
const LENGTH_OF_ALL_VALUES = 8_000_000;
const CUT_MARK_LENGTH = "\n…\n".length;

/**
 * Each call has an equal share, so that early calls cannot use up what a later one needs.
 * @param {number} callCount
 * @returns {Limits}
 */
const limitsFor = (callCount) => ({
  printedAtTop: PRINTED_AT_ONCE,
  printedInCall: Math.min(PRINTED_AT_ONCE, Math.ceil(PRINTED_BY_ALL_CALLS / callCount)),
  value: Math.min(LONGEST_VALUE, Math.ceil(LENGTH_OF_ALL_VALUES / callCount)),
  depth: 12,
  text: 200,
  message: 4000,
  report: 2 * LONGEST_VALUE,
});

/**
 * Half of a surrogate pair is not Unicode, and a strict reader of JSON refuses it.
 * @param {string} text
 */
const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\uFFFD");

/** @type {(value: unknown, depth: number) => unknown} */
function checked(value, depth) {
  if (typeof value === "string") return wellFormed(value);
  if (value === null || typeof value === "boolean" || Number.isFinite(value)) return value;
  if (Array.isArray(value) && depth > 0) return value.map((item) => checked(item, depth - 1));
  throw new TypeError("not a plain value");
}

export class Transcript {
  /** @type {Reply} */
  #reply = { results: [], printed: "", printedAt: [], error: null };
  #codePoints = 0;
  #callCount;
  /** What the top level, or the present call, may still print. */
  #room;

  /** @param {number} callCount */
  constructor(callCount) {
    this.#callCount = callCount;
    this.limits = limitsFor(callCount);
    this.#room = this.limits.printedAtTop + CUT_MARK_LENGTH;
  }

  /**
   * @param {string} text A `Report`, as JSON.
   * @returns {Reply | null} The reply, if this report ends the run.
   */
  read(text) {
    try {
      return this.#follow(JSON.parse(text));
    } catch {
      return this.fail("garbled", "The code sent something that is not an answer.");
    }
  }

  /** @type {(kind: Kind, message: string, line?: number | null) => Reply} */
  fail(kind, message, line = null) {
    this.#reply.error ??= { kind, message, line };
    return this.#reply;
  }

  /** @param {Record<string, unknown>} report */
  #follow({ kind, printed, value, message, line }) {
    const { results, printedAt, error } = this.#reply;
    if (error) return this.#reply;
    if (typeof printed !== "string") throw new TypeError("no printed text");
    this.#print(printed);

    const isInCall = printedAt.length > results.length;
    if (kind === "printed" && printed) return null;
    if (kind === "defined" && printedAt.length === 0) return this.#beginCall();
    if (kind === "returned" && isInCall && JSON.stringify(value).length <= this.limits.value) {
      results.push(checked(value, this.limits.depth));
      return this.#beginCall();
    }
    if ((kind === "threw" || kind === "missing") && typeof message === "string" && message.length <= this.limits.message) {
      return this.fail(kind, wellFormed(message), typeof line === "number" && line > 0 && line === (line | 0) ? line : null);
    }
    throw new TypeError("not a report");
  }

  /** @param {string} text */
  #print(text) {
    this.#room -= text.length;
    if (this.#room < 0) throw new RangeError("too much was printed");
    this.#reply.printed += wellFormed(text);
    this.#codePoints += [...text].length;
  }

  #beginCall() {
    if (this.#reply.results.length === this.#callCount) return this.#reply;
    this.#reply.printedAt.push(this.#codePoints);
    this.#room = this.limits.printedInCall + CUT_MARK_LENGTH;
    return null;
  }
}
