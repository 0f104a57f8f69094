// Opens every view of the classroom in Firefox. Its argument is the workshop's binary.

import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";

/** Each view, and something that it has only once it has done its work. */
const VIEWS = {
  "/": ".ladder", "/stages/04-alphabeta/": ".prose pre", "/docs/": "main a", "/diff/4": ".diff", "/find?q=killer": "#hits li",
  "/slides/04-alphabeta.md": ".slide.current", "/search?stage=4&depth=2": ".stats",
  "/play?stage=4&color=black&depth=2": ".moves button", "/play?white=you&black=you&moves=f3+e5+g4+Qh4": ".review li",
  "/compare?depth=2": ".notice:not(:empty)", "/tree?depth=2": ".chip", "/tree?toy=nine-leaf": ".bounds", "/tree?stages=18&depth=1": ".transport[aria-busy=false]",
  "/inside": ".terms", "/inside?view=tables": ".gallery", "/inside?view=order&moves=e4+d5": ".order", "/inside?view=table": ".entry", "/inside?view=bitboards": ".sets",
};

const server = spawn(process.argv[2], ["serve", "--listen", "0"]);
const [greeting] = await once(server.stdout, "data");
const [site] = /http:\S+/.exec(greeting);
const browser = await puppeteer.launch({ browser: "firefox", executablePath: "/usr/bin/firefox-esr" });
try {
  const page = await browser.newPage();
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  for (const [path, ready] of Object.entries(VIEWS)) {
    await page.goto(site + path);
    await page.waitForSelector(ready);
    console.log("ok", path);
  }
} finally {
  await browser.close();
  server.kill();
}
