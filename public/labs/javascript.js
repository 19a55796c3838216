// Runs a student's JavaScript in the worker. See `worker.js` for why everything is an exported function.

/** @import { Interpreter, Job, Limits, Reporter } from "./worker.js" */
/** @typedef {[number, number]} Point */

/** @returns {Promise<Interpreter>} */
export async function start() {
  return { run };
}

/** @type {(job: Job, limits: Limits, reporter: Reporter) => void} */
export function run({ code, name, calls }, limits, reporter) {
  // As properties of the global object, these give way to any declaration of the student's.
  for (const lent of [orientation, circumcentre, inCircle]) {
    if (lent.name !== name) Object.defineProperty(self, lent.name, { value: lent, writable: true, configurable: true });
  }
  captureConsole(reporter, limits);
  // Errors are left uncaught, since only then does the browser give the line of a syntax error.
  self.addEventListener("error", (event) => {
    event.preventDefault();
    const message = event.error instanceof Error ? String(event.error) : event.message;
    reporter.threw(message, lineOf(event, code));
  });

  const theirs = define(code, name);
  if (typeof theirs !== "function") return reporter.missing();
  reporter.defined();
  // The calls were read from JSON, so no two share an argument.
  for (const given of calls) reporter.returned(plainValue(theirs(...given), limits));
}

/**
 * Runs the top level in a scope of its own, with its line numbers as they are, and gives what it calls `name`.
 * @param {string} code
 * @param {string} name
 * @returns {unknown}
 */
export function define(code, name) {
  const script = code.replace(/^[ \t]*export[ \t]+(default[ \t]+)?(?=(async|class|const|function|let|var)\b|\{)/gm, "");
  const evaluate = new Function("return eval(arguments[0])");
  return evaluate(`${script}\n;typeof ${name} === "function" && ${name}\n//# sourceURL=student-code.js`);
}

/**
 * The innermost line of the student's, which is not the error's own if a lent function threw.
 * @param {ErrorEvent} event
 * @param {string} code
 */
export function lineOf({ error, filename, lineno }, code) {
  const inStack = /student-code\.js:(\d+)/.exec(error?.stack)?.[1];
  // Code that did not parse has no name yet, so its error comes under the worker's.
  if (!inStack && filename === location.href && !(error instanceof SyntaxError)) return null;
  // An unclosed bracket is noticed only in the lines that `define` adds.
  return Math.min(Number(inStack ?? lineno), code.trimEnd().split("\n").length);
}

/** @type {(reporter: Reporter, limits: Limits) => void} */
export function captureConsole(reporter, { printedAtTop }) {
  /** @param {unknown[]} values */
  const log = (...values) => {
    if (!reporter.hasRoom()) return;
    const texts = values.map((value) => (typeof value === "string" ? value : describe(value, printedAtTop)));
    reporter.print(`${texts.join(" ")}\n`);
  };
  Object.assign(console, { log, debug: log, dir: log, error: log, info: log, table: log, warn: log });
}

/**
 * A value as JSON can hold it. One that is too large, too deep or circular becomes the start of its text.
 * @type {(value: unknown, limits: Limits) => unknown}
 */
export function plainValue(whole, limits) {
  let room = limits.value;
  /** @param {string} text */
  const cut = (text) => (text.length > limits.text ? `${text.slice(0, limits.text)}…` : text);

  /** @type {(value: unknown, depth: number) => unknown} */
  function plain(value, depth) {
    const items = itemsOf(value);
    if (!items) {
      const isPlain = value === undefined || value === null || typeof value === "boolean" || Number.isFinite(value);
      const leaf = isPlain ? (value ?? null) : cut(typeof value === "string" ? value : describe(value, limits.text));
      room -= JSON.stringify(leaf).length + ",".length;
      return leaf;
    }
    room = depth < limits.depth ? room - "[],".length : -1;
    const list = [];
    for (const item of items) {
      if (room < 0) break;
      list.push(plain(item, depth + 1));
    }
    return list;
  }

  const value = plain(whole, 0);
  return room < 0 ? cut(describe(whole, limits.text)) : value;
}

/**
 * Null unless the value is an array, a typed array or a set.
 * @param {unknown} value
 */
export function itemsOf(value) {
  const isList = Array.isArray(value) || value instanceof Set || (ArrayBuffer.isView(value) && Symbol.iterator in value);
  return isList ? /** @type {Iterable<unknown>} */ (value) : null;
}

/**
 * A value much as a console shows it. It stops early once it is longer than `room`.
 * @type {(value: unknown, room: number, parents?: unknown[]) => string}
 */
export function describe(value, room, parents = []) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (parents.includes(value) || parents.length > 8) return "…";

  const items = itemsOf(value);
  /** @param {unknown} part */
  const inner = (part) => describe(part, room, [...parents, value]);
  /** @param {unknown} key */
  const field = (key) => (value instanceof Map ? `${inner(key)}: ${inner(value.get(key))}` : `${key}: ${inner(Reflect.get(value, String(key)))}`);
  const parts = [];
  for (const member of items ?? (value instanceof Map ? value.keys() : Object.keys(value))) {
    if (room < 0) break;
    const part = items ? inner(member) : field(member);
    parts.push(part);
    room -= part.length + ", ".length;
  }
  const kind = value.constructor?.name ?? "Object";
  const label = kind === "Object" || kind === "Array" ? "" : `${kind} `;
  return items ? `${label}[${parts.join(", ")}]` : `${label}{${parts.join(", ")}}`;
}

/**
 * 1 for a left turn with y up, −1 for a right turn, and 0 on a line.
 * @type {(a: Point, b: Point, c: Point) => number}
 */
export function orientation(a, b, c) {
  const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  return Number(area > 0) - Number(area < 0);
}

/** @type {(a: Point, b: Point, c: Point) => Point} */
export function circumcentre(a, b, c) {
  const [bx, by] = [b[0] - a[0], b[1] - a[1]];
  const [cx, cy] = [c[0] - a[0], c[1] - a[1]];
  const b2 = bx * bx + by * by;
  const c2 = cx * cx + cy * cy;
  const d = 2 * (bx * cy - by * cx);
  return [a[0] + (cy * b2 - by * c2) / d, a[1] + (bx * c2 - cx * b2) / d];
}

/**
 * Whether p is strictly inside the circle of the counter-clockwise triangle abc. It does not divide, so it is
 * exact on small whole numbers.
 * @type {(a: Point, b: Point, c: Point, p: Point) => boolean}
 */
export function inCircle(a, b, c, p) {
  const [[ax, ay], [bx, by], [cx, cy]] = [a, b, c].map((corner) => [corner[0] - p[0], corner[1] - p[1]]);
  const a2 = ax * ax + ay * ay;
  const b2 = bx * bx + by * by;
  const c2 = cx * cx + cy * cy;
  return a2 * (bx * cy - by * cx) + b2 * (cx * ay - cy * ax) + c2 * (ax * by - ay * bx) > 0;
}
