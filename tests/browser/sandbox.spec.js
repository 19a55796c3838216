// The sandbox that runs students' code, called directly in the app's page.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { test as base, dist, expect } from "./app.js";

/** Runs in the page. */
async function runThere(job) {
  const { runCode } = await import(globalThis.tessellabFiles?.["labs/sandbox.js"] ?? new URL("labs/sandbox.js", location).href);
  return JSON.parse(await runCode(JSON.stringify(job), (fraction) => (globalThis.progress ??= []).push(fraction)));
}

const runIn = (page, language, code, calls = [[]], name = "f") => page.evaluate(runThere, { language, code, name, calls });
const numbered = (count) => Array.from({ length: count }, (_, index) => [index]);

async function listen(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { stop, url: `http://127.0.0.1:${server.address().port}` };
}

// Python takes seconds to start, so the tests share a page.
const test = base.extend({
  shared: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage({ serviceWorkers: "block" });
      await page.goto(`${site}/index.html`);
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],
});

const LANGUAGES = {
  js: {
    inCircle: "inCircle",
    identity: "export const f = (x) => x;",
    lent: "const f = (a, b, c, p) => [orientation(a, b, c), orientation(a, c, b), orientation(a, a, b), circumcentre(a, b, c), inCircle(a, b, c, p)];",
    own: "const orientation = () => 7;\nfunction circumcentre() { return 8; }\nlet inCircle = 9;\nconst f = () => [orientation(), circumcentre(), inCircle];",
    hangs: "console.log('top');\nfunction f(n) { console.log('at', n); while (n === 700); return n; }",
    chatty: "console.log('😀');\nfunction f(n) { for (let k = 0; k < (n < 999 ? 100 : 1); k++) console.log('call', n); }",
    spoils: "function f() { const seen = [typeof mark, Math.abs(-1)]; self.mark = Math.abs = 0; URL.revokeObjectURL(location.href); return seen; }",
    fresh: ["undefined", 1],
    unwieldy: "const ring = []; ring.push(ring, ring);\nconst f = (n) => [ring, Array(1e6).fill(0), 'x'.repeat(1e6), '\\ud800'][n];",
  },
  python: {
    inCircle: "in_circle",
    identity: "f = lambda x: x\nif __name__ == '__main__':\n    raise SystemExit",
    lent: "def f(a, b, c, p):\n    return orientation(a, b, c), orientation(a, c, b), orientation(a, a, b), circumcentre(a, b, c), in_circle(a, b, c, p)",
    own: "orientation = lambda: 7\ndef circumcentre(): return 8\nin_circle = 9\ndef f(): return orientation(), circumcentre(), in_circle",
    hangs: "print('top')\ndef f(n):\n    print('at', n)\n    while n == 700: pass\n    return n",
    chatty: "print('😀')\ndef f(n):\n    for k in range(100 if n < 999 else 1): print('call', n)",
    spoils: `import js, math, os
def f():
    seen = [os.path.exists("mark"), hasattr(js, "mark"), math.pi > 3]
    open("mark", "w").close()
    js.mark = math.pi = 0
    return seen`,
    fresh: [false, false, true],
    unwieldy: "ring = []\nring += [ring, ring]\ndef f(n): return [ring, [0] * 10**5, 'x' * 10**6, '\\ud800'][n]",
  },
};

for (const [language, code] of Object.entries(LANGUAGES)) {
  test.describe(language, () => {
    test("functions are lent, but not the one that is asked for, and give way to the student's own", async ({ shared }) => {
      const triangle = [[0, 0], [4, 0], [0, 4]];
      const lent = await runIn(shared, language, code.lent, [[...triangle, [1, 1]], [...triangle, [4, 4]]]);
      const results = [[1, -1, 0, [2, 2], true], [1, -1, 0, [2, 2], false]];
      expect(lent).toEqual({ results, printed: "", printedAt: [0, 0], error: null });
      expect((await runIn(shared, language, code.own)).results).toEqual([[7, 8, 9]]);
      expect((await runIn(shared, language, "", [[]], code.inCircle)).error.kind).toBe("missing");
    });

    test("a call that hangs is named, with what it printed, and the runs behind it are unharmed", async ({ shared }) => {
      const others = () => [1, 2].map((n) => runIn(shared, language, code.identity, [[n]]));
      const [late, ...after] = await Promise.all([runIn(shared, language, code.hangs, numbered(1000)), ...others()]);
      expect(late.error.kind).toBe("late");
      expect(late.results).toEqual(numbered(700).flat());
      expect(late.printed.slice(0, late.printedAt[0])).toBe("top\n");
      expect(late.printed.slice(late.printedAt[700])).toBe("at 700\n");
      expect(after.map(({ results }) => results)).toEqual([[1], [2]]);
    });

    test("each call has its own share of the printed text, counted in code points", async ({ shared }) => {
      const { printed, printedAt, error } = await runIn(shared, language, code.chatty, numbered(1000));
      const ofCall = (index) => [...printed].slice(printedAt[index], printedAt[index + 1]).join("");
      expect(error).toBeNull();
      expect(printedAt[0]).toBe(2);
      expect(ofCall(500)).toMatch(/^(call 500\n){55}call \n…\n$/);
      expect(ofCall(999)).toBe("call 999\n");
    });

    test("a run leaves nothing for the next", async ({ shared }) => {
      for (let run = 0; run < 3; run++) expect((await runIn(shared, language, code.spoils)).results).toEqual([code.fresh]);
    });

    test("circular, huge and ill-formed values become short text", async ({ shared }) => {
      const { results } = await runIn(shared, language, code.unwieldy, numbered(4));
      expect(results).toEqual([expect.stringMatching(/^\[.{0,20}$/), expect.stringMatching(/^\[0, 0.{195}…$/), `${"x".repeat(200)}…`, "\uFFFD"]);
    });
  });
}

test("values are made plain", async ({ shared }) => {
  const js = "const f = () => [undefined, new Set([1]), new Float64Array([0.5]), NaN, -1 / 0, { x: 1 }, 'a', true];";
  expect((await runIn(shared, "js", js)).results).toEqual([[null, [1], [0.5], "NaN", "-Infinity", "{x: 1}", "a", true]]);
  const python = "def f(*given): return None, {(1, 2)}, float('nan'), {'x': 1}, 2**70, True, repr(given)";
  expect((await runIn(shared, "python", python, [[[[0, 1.5], [2, 3]], [], 4]])).results).toEqual([
    [null, [[1, 2]], "nan", "{'x': 1}", "1180591620717411303424", true, "([(0, 1.5), (2, 3)], [], 4)"],
  ]);
});

test("an error in JavaScript names the student's innermost line", async ({ shared }) => {
  for (const [code, message, line] of [
    ["function f() {\n  return [1 +, 2];\n}", /^SyntaxError/, 2],
    ["function f() {\n  return 1;\n", /^SyntaxError/, 2],
    ["const g = () =>\n  centre;\nexport function f() {\n  return g();\n}", /^ReferenceError: centre is not defined$/, 2],
    ["function f() {\n\n  return orientation();\n}", /^TypeError/, 3],
    ["\nthrow 0;", /0/, 2],
    ["\nconst f = () => f();", /^RangeError/, 2],
  ]) {
    expect((await runIn(shared, "js", code)).error, code).toEqual({ kind: "threw", message: expect.stringMatching(message), line });
  }
});

test("an error in Python has a traceback of the student's frames alone", async ({ shared }) => {
  const code = "def g(n):\n    return circumcentre((0, 0), (1, 0), (0, n))\ndef f(n):\n    print(n, end='')\n    return g(1 - n)";
  const { results, printed, error } = await runIn(shared, "python", code, numbered(3));
  expect([results, printed, error.kind, error.line]).toEqual([[[0.5, 0.5]], "01", "threw", 2]);
  expect(error.message.split("\n").filter((line) => !/^[ ~^]+$/.test(line))).toEqual([
    "Traceback (most recent call last):",
    '  File "lab.py", line 5, in f',
    "    return g(1 - n)",
    '  File "lab.py", line 2, in g',
    "    return circumcentre((0, 0), (1, 0), (0, n))",
    "ZeroDivisionError: division by zero",
  ]);
  for (const [code, message, line] of [
    ["def f():\n    return (1 +, 2)", /^ {2}File "lab.py", line 2\n {4}return \(1 \+, 2\)\n.*\nSyntaxError/, 2],
    ["def f():\n    return f()", /RecursionError/, 2],
    ["\nimport numpy", /No module named 'numpy'$/, 2],
    ["def f():\n    input()", /EOFError/, 2],
    ["import sys\nsys.exit(1)", /SystemExit/, 2],
  ]) {
    expect((await runIn(shared, "python", code)).error, code).toEqual({ kind: "threw", message: expect.stringMatching(message), line });
  }
});

test("what comes back is checked", async ({ shared }) => {
  const changes = ["value: {}", "value: 'x'.repeat(300000)", "printed: 'x'.repeat(20000)", "kind: 'defined'", "kind: 'threw', message: 1"];
  const forging = (change) => `function f() { Object.prototype.toJSON = function () { return this.kind ? { ...this, ${change} } : this; }; }`;
  for (const code of [...changes.map(forging), "for (;;) postMessage({});"]) {
    expect((await runIn(shared, "js", code)).error.kind).toBe("garbled");
  }
  expect((await runIn(shared, "ruby", "")).error.kind).toBe("unavailable");
});

/** A student's `f` that gives the value of some JavaScript, which can print with `say`. */
const evaluating = {
  js: (script) => `const say = console.log;\nconst f = () => eval(${JSON.stringify(script)});`,
  python: (script) => `import js\njs.say = print\ndef f(): return js.eval(${JSON.stringify(script)})`,
};

for (const [language, wrap] of Object.entries(evaluating)) {
  test(`${language} reaches neither the page nor its storage`, async ({ shared }) => {
    const script = `let refusal; try { indexedDB.open("x"); } catch (error) { refusal = error.name; }
      [typeof document, typeof parent, typeof localStorage, origin, refusal].join()`;
    expect((await runIn(shared, language, wrap(script))).results).toEqual(["undefined,undefined,undefined,null,SecurityError"]);
  });

  test(`${language} cannot reach a server that the page can`, async ({ shared }) => {
    const requests = [];
    const { url, stop } = await listen((request, response) => {
      requests.push(request.url);
      response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" }).end();
    });
    await shared.evaluate((url) => fetch(`${url}/page`).then(() => {}), url);
    // The last report is held back, or the worker would be ended before its requests could leave.
    const script = `Object.prototype.toJSON = function () { return this.kind === "returned" ? { kind: "printed", printed: "tried: " } : this; };
      const attempts = [
        () => fetch("${url}/fetch", { mode: "no-cors" }),
        () => import("${url}/import"),
        () => importScripts("${url}/script"),
        () => { const request = new XMLHttpRequest(); request.open("GET", "${url}/request", false); request.send(); },
        () => new Promise((onopen, onerror) => Object.assign(new WebSocket("${url.replace("http", "ws")}/socket"), { onopen, onerror })),
      ];
      Promise.allSettled(attempts.map(async (attempt) => attempt())).then((results) => {
        say(results.map(({ status }) => status).join());
        postMessage("end");
      });
      0`;
    const { printed } = await runIn(shared, language, wrap(script));
    stop();
    expect(printed).toBe(`tried: ${Array(5).fill("rejected")}\n`);
    expect(requests).toEqual(["/page"]);
  });
}

test("both languages run in a page that is a file, from blob addresses", async ({ page }, testInfo) => {
  const names = JSON.parse(readFileSync(join(dist, "files.json"), "utf8")).filter((name) => /^(labs|python)\//.test(name));
  const { url, stop } = await listen((request, response) => {
    const type = request.url.endsWith(".js") ? "text/javascript" : "application/octet-stream";
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": type }).end(readFileSync(join(dist, request.url)));
  });
  writeFileSync(testInfo.outputPath("app.html"), "<!doctype html>");
  await page.goto(pathToFileURL(testInfo.outputPath("app.html")).href);
  await page.evaluate(
    async ([url, names]) => {
      const addresses = names.map(async (name) => [name, URL.createObjectURL(await (await fetch(`${url}/${name}`)).blob())]);
      globalThis.tessellabFiles = Object.fromEntries(await Promise.all(addresses));
    },
    [url, names],
  );
  stop();
  for (const [language, { identity }] of Object.entries(LANGUAGES)) {
    expect(await runIn(page, language, identity, [[5]])).toMatchObject({ results: [5], error: null });
  }
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python is kept from its first use and across builds, and a file of another Python is refused", async ({ page }) => {
    const files = sirv(dist);
    const host = { edition: "", isAltered: true, fetched: [] };
    const { url, stop } = await listen((request, response) => {
      const edited = (edit) => response.writeHead(200, { "Content-Type": "text/javascript" }).end(edit(readFileSync(join(dist, request.url), "utf8")));
      if (request.url.startsWith("/python/")) host.fetched.push(request.url);
      if (request.url === "/service-worker.js") edited((text) => text.replace(/version: "\w+/, `$&${host.edition}`));
      else if (request.url === "/python/pyodide.js" && host.isAltered) edited((text) => text.replace("sourceMappingURL", "SOURCEMAPPINGURL"));
      else files(request, response);
    });
    const run = () => runIn(page, "python", LANGUAGES.python.identity, [[5]]);
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(host.fetched).toEqual([]);
    expect((await run()).error).toEqual({ kind: "unavailable", message: "python/pyodide.js could not be downloaded.", line: null });

    host.isAltered = false;
    await page.evaluate(() => (globalThis.progress = []));
    expect((await run()).results).toEqual([5]);
    const progress = await page.evaluate(() => globalThis.progress);
    expect(progress.length).toBeGreaterThan(3);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);

    host.edition = "second";
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      installing.postMessage("take over");
      await new Promise((done) => (installing.onstatechange = () => installing.state === "activated" && done()));
    });
    stop();
    await page.reload();
    const contents = JSON.parse(readFileSync(join(dist, "labs/pyodide.json"), "utf8"));
    for (const [name, { size }] of Object.entries(contents)) {
      expect(await page.evaluate(async (name) => (await (await fetch(name)).blob()).size, name)).toBe(size);
    }
  });
});

test("the labs' old address leads to the app, with its choices and nothing else", async ({ page, site }) => {
  await page.route(`${site}/index.html`, (route) => route.fulfill({ body: "", contentType: "text/html" }));
  for (const [old, query] of [["", "lab=circumcentre"], ["#theme=dark&lab=in-circle&lang=tr&code=x", "lab=in-circle&lang=tr&theme=dark"]]) {
    await page.goto(`${site}/labs/index.html${old}`, { waitUntil: "commit" });
    await expect(page).toHaveURL(`${site}/index.html#/labs?${query}`);
  }
});
