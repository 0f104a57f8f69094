// Presents a deck: one slide at a time, with its notes on request.

import { fill, find, html, shortcuts } from "../common/dom.js";
import { fitContent, fitFrame } from "./fit.js";

/** How far a finger must travel to turn the slide, in pixels. */
const SWIPE = 50;

const frame = find(".deck");
const notes = find("#notes");
const slides = [...frame.querySelectorAll("section")];
/** Every window that shows this deck keeps in step with the others. */
const channel = new BroadcastChannel(location.pathname);
let current = 0;

/** @param {number} index is brought within range */
function show(index) {
  current = Math.min(Math.max(index, 0), slides.length - 1);
  slides.forEach((slide, i) => slide.classList.toggle("current", i === current));
  const spoken = slides[current].querySelector("template")?.content;
  const next = slides[current + 1]?.querySelector("h1, h2, h3")?.textContent;
  fill(notes, spoken?.children.length ? spoken.cloneNode(true) : html("p", {}, "This slide has no notes."), next && html("p", { class: "next" }, `Next: ${next}`));
  find("#count").textContent = `${current + 1} / ${slides.length}`;
  history.replaceState(null, "", `#${current + 1}`);
}

/** @param {number} index */
function go(index) {
  show(index);
  channel.postMessage(current);
}

function toggleNotes() {
  notes.hidden = !notes.hidden;
  find("#show-notes").setAttribute("aria-pressed", String(!notes.hidden));
}

const back = () => go(current - 1);
const forward = () => go(current + 1);
const showLinked = () => show((Number.parseInt(location.hash.slice(1), 10) || 1) - 1);
const openPresenter = () => open(`${location.pathname}?notes${location.hash}`, "presenter", "popup,width=900,height=800");
const toggleFullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());

const buttons = { back, forward, "show-notes": toggleNotes, presenter: openPresenter, full: toggleFullScreen, print: () => print() };
for (const [id, action] of Object.entries(buttons)) find(`#${id}`).addEventListener("click", action);
// A clicked button does not take the focus, so Space goes on turning the slides.
find(".remote").addEventListener("mousedown", (event) => event.preventDefault());
shortcuts({
  ArrowLeft: back, ArrowUp: back, PageUp: back,
  ArrowRight: forward, ArrowDown: forward, PageDown: forward, " ": forward,
  Home: () => go(0), End: () => go(Infinity),
  n: toggleNotes, s: openPresenter, f: toggleFullScreen,
  d: () => /** @type {HTMLElement | null} */ (slides[current].querySelector("a.live"))?.click(),
});
frame.addEventListener("touchstart", ({ touches: [start] }) => {
  frame.addEventListener("touchend", ({ changedTouches: [end] }) => {
    const travel = end.clientX - start.clientX;
    if (Math.abs(travel) > SWIPE && (visualViewport?.scale ?? 1) === 1) go(current - Math.sign(travel));
  }, { once: true });
}, { passive: true });
channel.addEventListener("message", (event) => show(event.data));
addEventListener("hashchange", showLinked);

// A demo opens in a tab of its own, so that the deck stays where it is.
for (const demo of frame.querySelectorAll("a.live")) demo.setAttribute("target", "demo");
if (new URLSearchParams(location.search).has("notes")) toggleNotes();
fitFrame(frame);
showLinked();
slides.forEach(fitContent);
addEventListener("load", () => slides.forEach(fitContent)); // By then the pictures have their sizes.
