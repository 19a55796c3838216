// Checks Pyodide's npm package against its pinned hash, and replaces it with the files that the labs need and a list
// of their sizes and digests. scripts/toolchain.sh runs this.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const NEEDED = ["pyodide.js", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

const [archive, pinned] = process.argv.slice(2);
const folder = dirname(archive);
const packed = readFileSync(archive);
rmSync(archive);

const found = `sha512-${createHash("sha512").update(packed).digest("base64")}`;
if (found !== pinned) {
  console.error(`The hash of ${archive} is ${found}, not ${pinned}.`);
  process.exit(1);
}

mkdirSync(join(folder, "python"), { recursive: true });
const members = NEEDED.map((name) => `package/${name}`);
execFileSync("tar", ["-xzf", "-", "--strip-components=1", ...members], { cwd: join(folder, "python"), input: packed });

const contents = NEEDED.map((name) => {
  const bytes = readFileSync(join(folder, "python", name));
  return [`python/${name}`, { size: bytes.length, sha256: createHash("sha256").update(bytes).digest("hex") }];
});
const list = join(folder, "pyodide.json");
writeFileSync(`${list}.part`, JSON.stringify(Object.fromEntries(contents)));
renameSync(`${list}.part`, list);
