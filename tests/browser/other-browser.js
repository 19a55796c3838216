// Runs the browser that its arguments name on a page that tries every tool in a frame, and prints what the page
// reports. Playwright drives only its own builds of Firefox and WebKit, so the page drives itself.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import sirv from "sirv";
import { TOOLS, dist } from "./app.js";

const MINUTES = 10;

/** Runs in the browser. Each tool must open, draw, and turn to its second card. */
async function tryEach(tools) {
  const pause = () => new Promise((done) => setTimeout(done, 200));
  const lines = [];
  for (const tool of tools) {
    const frame = Object.assign(document.createElement("iframe"), { src: `index.html#/${tool}`, width: 1100, height: 700 });
    document.body.replaceChildren(frame);
    await new Promise((done) => (frame.onload = done));
    const find = (selector) => frame.contentDocument.querySelector(selector);
    const settle = async () => {
      do await pause();
      while (find("html").dataset.state === "busy");
    };
    await settle();
    const canvas = find("[data-stage] canvas[role]");
    const { gpu } = find("html").dataset;
    const shades = new Set(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data).size;
    find("[role=tab]").click();
    while (!find(".card:not([hidden])")) await pause();
    find(".turner > :last-child").click();
    await settle();
    const hasDrawn = gpu ? gpu !== "none" : shades > 20;
    const { state } = find("html").dataset;
    const card = find(".turner span").textContent;
    const works = hasDrawn && state === "ready" && card.startsWith("2");
    const error = find(".lesson .alert.error")?.textContent ?? "";
    lines.push(`${works ? "ok" : "FAILED"} ${tool}: ${gpu ?? `${shades} shades`}, ${state}, card ${card} ${error}`);
  }
  return lines.join("\n");
}

const page = `<!doctype html><body><script type="module">
  const report = await (${tryEach})(${JSON.stringify(TOOLS)}).catch((error) => "FAILED " + error);
  fetch("report", { method: "POST", body: navigator.userAgent + "\\n" + report });
</script>`;
const files = sirv(dist);
const server = createServer(async (request, response) => {
  if (request.url === "/report") finish(await text(request));
  else if (request.url === "/try.html") response.writeHead(200, { "content-type": "text/html" }).end(page);
  else files(request, response);
}).listen(0, "127.0.0.1");
await once(server, "listening");

const [program, ...options] = process.argv.slice(2);
const browser = spawn(program, [...options, `http://127.0.0.1:${server.address().port}/try.html`], { stdio: "ignore" });
setTimeout(finish, MINUTES * 60_000, `FAILED: ${program} did not finish in ${MINUTES} minutes`);

function finish(report) {
  console.log(report);
  browser.kill();
  process.exit(report.includes("FAILED") ? 1 : 0);
}
