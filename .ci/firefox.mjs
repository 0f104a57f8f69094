// Opens every view of the classroom in Firefox, served and exported, and does an exercise in the page.
// Its arguments are the workshop's binary, and a folder that has an export in some/course.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import puppeteer from "puppeteer-core";

/** Each view, and something that it has only once it has done its work. */
const VIEWS = {
  "/": ".ladder", "/stages/04-alphabeta/": ".prose pre", "/docs/": "main a", "/diff/04-alphabeta": ".diff", "/find?q=killer": "#hits li",
  "/slides/04-alphabeta.md": ".slide.current", "/search?stage=4&depth=2": ".stats",
  "/play?stage=4&color=black&depth=2": ".moves button", "/play?white=you&black=you&moves=f3+e5+g4+Qh4": ".review li",
  "/compare?depth=2": ".notice:not(:empty)", "/tree?depth=2": ".chip", "/tree?toy=nine-leaf": ".bounds", "/tree?stages=18&depth=1": ".transport[aria-busy=false]",
  "/inside": ".terms", "/inside?view=tables": ".gallery", "/inside?view=order&moves=e4+d5": ".order", "/inside?view=table": ".entry", "/inside?view=bitboards": ".sets",
};

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves files, and does nothing else. */
const host = createServer(async (request, response) => {
  const { pathname, search } = new URL(request.url, "http://localhost");
  const file = join(process.argv[3], pathname, pathname.endsWith("/") ? "index.html" : "");
  try {
    const content = await readFile(file);
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(content);
  } catch ({ code }) {
    response.writeHead(code === "EISDIR" ? 301 : 404, { Location: `${pathname}/${search}` }).end();
  }
}).listen(0, "127.0.0.1");
await once(host, "listening");
const exported = `http://127.0.0.1:${host.address().port}/some/course`;

/** Writes alpha-beta wrongly and then rightly, and plays it. */
async function exercise(page) {
  const see = (selector, text) => page.waitForFunction((s, t) => document.querySelector(s)?.textContent.includes(t), { polling: 100 }, selector, text);
  async function check(old, text, expected) {
    await page.$eval("textarea", (area, o) => {
      area.focus();
      area.setSelectionRange(area.value.indexOf(o), area.value.indexOf(o) + o.length);
    }, old);
    await page.keyboard.type(text);
    await page.click("button.run");
    await see(".result", expected);
    console.log("ok", expected);
  }

  await page.goto(`${exported}/stages/04-alphabeta/`);
  await page.locator(".invitation button").click();
  await page.waitForSelector("textarea");
  await check("-engine.Infinity, engine.Infinity)\n\t\tb.Undo()", "-beta, alpha)\nb.Undo()\nif score >= beta {\nreturn s.Cutoff(score)\n}\nalpha = max(alpha, score)", "and no narrower");
  await check("-beta, alpha)", "-beta, -alpha)", "times fewer nodes");
  await see(".copy-of-text", "\t\t\treturn s.Cutoff(score)\t\t}");
  await Promise.all([page.waitForNavigation(), page.locator("a::-p-text(Play your engine)").click()]);
  await page.waitForSelector(".movable");
  await page.type("[name=move]", "e4\n");
  await page.waitForFunction(() => document.querySelectorAll(".moves b").length === 2, { polling: 100 });
  await see("select[name=black] :checked", "my-04-alphabeta");
  console.log("ok, my-04-alphabeta has replied");
}

const server = spawn(process.argv[2], ["serve", "--listen", "0"]);
const [greeting] = await once(server.stdout, "data");
const [served] = /http:\S+/.exec(greeting);
const browser = await puppeteer.launch({ browser: "firefox", executablePath: "/usr/bin/firefox-esr", protocolTimeout: 600_000 });
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  page.setDefaultTimeout(300_000);
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  for (const site of [served, exported]) {
    for (const [path, ready] of Object.entries(VIEWS)) {
      await page.goto(site + path);
      await page.waitForSelector(ready);
      console.log("ok", site + path);
    }
  }
  await exercise(page);
} finally {
  await browser.close();
  server.kill();
  host.close();
}
