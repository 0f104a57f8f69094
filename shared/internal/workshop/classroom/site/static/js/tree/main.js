// The Search tree view: chooses what to search, and hands the trees to a viewer.

import { clearError, explain } from "../common/alert.js";
import { Latest, ask } from "../common/api.js";
import { field, menu, numberMenu, positionPicker, segments, stageChoices } from "../common/controls.js";
import { course, link, linkedFEN, linkedNumber, linkedShowcase, linkedStages, shortName, startFEN } from "../common/course.js";
import { fill, find, html, shortcuts } from "../common/dom.js";
import { remember, shareButton } from "../common/share.js";
import { Viewer } from "./viewer.js";

/** @import {Choice} from "../common/controls.js" */
/** @import {Place} from "./viewer.js" */

/** How long the address bar waits for stepping to stop: browsers limit how often it may change. */
const SETTLE = 200;

/**
 * Returns a depth whose tree is likely to fit. Only an endgame is shown off at a great depth.
 * @param {number | undefined} showcaseDepth
 */
const depthFor = (showcaseDepth = 3) => Math.min(showcaseDepth, showcaseDepth > 12 ? 6 : 3);

const showcase = linkedShowcase();
const linked = linkedStages().map((stage) => stage.name);
const stages = linked.length ? linked.slice(-2) : course.stages.slice(2, 4).map((stage) => stage.name);
let fen = await linkedFEN(showcase?.fen);
let depth = linkedNumber("depth", depthFor(showcase?.depth), course.limits.depth);
let toy = course.toys.find((t) => t.name === link.get("toy"))?.game ?? link.get("toy") ?? "";

/** @type {Viewer | undefined} */
let viewer;
/** @type {Place} */
let place = { lead: link.get("lead") === "2" ? 1 : 0, step: link.has("step") ? linkedNumber("step", 1, Infinity) - 1 : undefined, negamax: link.get("scores") === "mover" };
let settling = 0;
const latest = new Latest();

const picker = positionPicker((position) => {
  fen = position.fen;
  if (position.depth) depth = depthFor(position.depth);
  reload();
});
const depthMenu = numberMenu("depth", course.limits.depth, (value) => {
  depth = value;
  reload();
});
const stageFields = ["Stage", "Beside"].map((label, i) => {
  const select = menu(label.toLowerCase(), { "": i > 0 ? [["", "None"]] : [], ...stageChoices(() => true) }, (name) => {
    stages[i] = name;
    reload();
  });
  select.value = stages[i] ?? "";
  return field(label, select);
});
const toyInput = html("input", { name: "toy", class: "mono", spellcheck: "false", autocomplete: "off" });
toyInput.addEventListener("change", () => choose(toyInput.value.trim() || toy));
const toyField = field("Leaves in groups, or nine cells", toyInput, "grow");
const chessFields = [...stageFields, field("Depth", depthMenu), ...picker.fields];
const games = course.toys.map((t) => /** @type {Choice} */ ([t.game, t.title]));
const stage = html("div", { class: "stage" });

find("main").append(
  html("div", { class: "toolbar" }, segments("Game", [["", "Chess"], ...games], toy, choose), ...chessFields, toyField, shareButton()),
  stage);
shortcuts({
  ArrowRight: () => viewer?.step(1),
  ArrowLeft: () => viewer?.step(-1),
  Home: () => viewer?.go(0),
  End: () => viewer?.go(Infinity),
  o: () => viewer?.over(),
  c: () => viewer?.nextCutoff(),
  p: () => viewer?.autoplay(),
});
load();

/** @param {string} game a toy, or "" for chess */
function choose(game) {
  toy = game;
  reload();
}

function reload() {
  clearError();
  place = { ...place, lead: 0, step: undefined };
  load();
}

async function load() {
  const signal = latest.begin();
  viewer?.autoplay(false);
  viewer = undefined;
  for (const chessField of chessFields) chessField.hidden = toy !== "";
  toyField.hidden = toy === "";
  toyInput.value = toy;
  depthMenu.value = `${depth}`;
  picker.show(fen);
  updateLink();
  fill(stage, html("p", { class: "empty pulse" }, "Searching"));
  try {
    const trees = toy
      ? await ask("toy", { game: toy }, signal)
      : await Promise.all(stages.filter(Boolean).map((name) => ask("tree", { stage: name, fen, depth }, signal)));
    viewer = new Viewer(trees, place, (moved) => {
      place = moved;
      clearTimeout(settling);
      settling = setTimeout(updateLink, SETTLE);
    });
    fill(stage, viewer.element);
  } catch (error) {
    if (!signal.aborted) fill(stage, html("p", { class: "empty problem", role: "alert" }, explain(error)));
  }
}

function updateLink() {
  const what = toy
    ? { toy: course.toys.find((t) => t.game === toy)?.name ?? toy }
    : { stages: stages.filter(Boolean).map(shortName).join(","), depth, fen: fen !== startFEN && fen };
  remember({ ...what, lead: place.lead > 0 && 2, step: place.step !== undefined && place.step + 1, scores: place.negamax && "mover" });
}
