// The Compare view: stages search one position, and their node counts come in.

import { report } from "../common/alert.js";
import { Latest, persist, stream } from "../common/api.js";
import { Board, turnOf } from "../common/board.js";
import { GROUPS, field, numberMenu, positionPicker } from "../common/controls.js";
import { course, findStage, link, linkedFEN, linkedNumber, linkedShowcase, linkedStages, middlegameFEN, shortName, startFEN } from "../common/course.js";
import { button, count, fill, find, html, table } from "../common/dom.js";
import { download, linkTo, remember, shareButton } from "../common/share.js";
import { barChart } from "./bars.js";
import { growthChart } from "./growth.js";

/** @import {Measurement} from "../common/types.js" */

const featured = findStage(link.get("stage"));
const showcase = linkedShowcase();
const linked = linkedStages();
const usual = course.stages.filter((stage) => stage.group === "core").slice(2, -2);
const chosen = new Set((linked.length ? linked : usual).map((stage) => stage.name));
let fen = await linkedFEN(showcase?.fen ?? middlegameFEN);
let depth = linkedNumber("depth", showcase?.depth ?? 3, course.limits.depth);
let threads = linkedNumber("threads", featured?.all_cores ? course.limits.threads : 1, course.limits.threads);

/** @type {Measurement[]} */
let measurements = [];
let csv = "";
const latest = new Latest();

const board = new Board();
const picker = positionPicker((position) => {
  fen = position.fen;
  depth = position.depth ?? depth;
  run();
});
const depthMenu = numberMenu("depth", course.limits.depth, (value) => {
  depth = value;
  run();
});
const threadsMenu = numberMenu("threads", course.limits.threads, (value) => {
  threads = value;
  run();
});
const threadsField = field("Threads", threadsMenu);
const csvButton = button("Download CSV", () => download("plybyply-compare.csv", csv));
const treeLink = html("a", {}, "Step through the trees");
const turn = html("span");
const raceTitle = html("h2");
const race = html("div");
const notice = html("p", { class: "notice", role: "status" });
const growth = html("div", { class: "growth" });
const figures = html("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": "All the figures" });

find("main").append(
  html("div", { class: "toolbar" }, ...picker.fields, field("Depth", depthMenu), threadsField, csvButton, shareButton()),
  html("div", { class: "choices" }, ...Object.entries(GROUPS).map(([group, label]) => stageGroup(group, label))),
  html("section", { class: "card race" }, raceTitle, race, notice),
  html("section", { class: "card by-depth" }, html("h2", {}, "Growth by depth"), growth),
  html("figure", { class: "position" }, board.element, html("figcaption", {}, turn, treeLink)),
  html("section", { class: "card all" }, html("h2", {}, "All the figures"), figures));
addEventListener("resize", drawGrowth);
run();

/**
 * @param {string} group
 * @param {string} label
 */
function stageGroup(group, label) {
  const stages = course.stages.filter((stage) => stage.group === group);
  const toggles = stages.map(({ name, idea }) => {
    const box = html("input", { type: "checkbox", value: name, checked: chosen.has(name) });
    box.addEventListener("change", () => {
      if (box.checked) chosen.add(name);
      else chosen.delete(name);
      run();
    });
    return html("label", { class: "toggle", title: idea }, box, name);
  });
  if (group === "core") return html("div", { class: "row", role: "group", "aria-label": label }, ...toggles);
  const open = stages.some(({ name }) => chosen.has(name));
  return stages.length > 0 && html("details", { open }, html("summary", {}, label), html("div", { class: "row" }, ...toggles));
}

/** Returns the chosen stages in the course's order, each variant after its stage. */
function stages() {
  return [...chosen].sort();
}

function run() {
  const signal = latest.begin();
  const names = stages();
  const parallel = names.some((name) => findStage(name)?.parallel);
  const view = { stages: names.map(shortName).join(","), depth, fen };
  remember({ ...view, threads: parallel && threads > 1 && threads });
  picker.show(fen);
  board.show({ fen });
  depthMenu.value = `${depth}`;
  threadsMenu.value = `${threads}`;
  threadsField.hidden = !parallel;
  turn.textContent = turnOf(fen) === "white" ? "White to move" : "Black to move";
  treeLink.href = linkTo("/tree", { ...view, stages: names.slice(-2).map(shortName).join(","), fen: fen !== startFEN && fen });
  fill(raceTitle, `Nodes to depth ${depth}`, html("small", {}, "on a log scale: each grid line is ten times the last"));

  const bars = barChart(names);
  fill(race, bars.element);
  persist(async () => {
    [measurements, csv] = [[], ""];
    draw(bars);
    if (names.length === 0) return;
    for await (const event of stream("compare", { fen, depth, stages: names, threads: parallel ? threads : 1 }, signal)) {
      if (event.type === "done") csv = event.csv;
      else measurements.push(event);
      draw(bars);
    }
  }, signal).catch((error) => {
    if (!signal.aborted) race.querySelector(".pulse")?.remove();
    report(error);
  });
}

/** @param {{show: (rows: Measurement[]) => void}} bars */
function draw(bars) {
  const rows = measurements.filter((m) => m.type === "row");
  bars.show(rows);
  drawGrowth();
  csvButton.disabled = csv === "";
  const budget = rows.some((row) => row.record.stopped) ? " “More than” marks a search that was stopped at its budget of nodes." : "";
  notice.textContent = chosen.size === 0 ? "Choose a stage or two." : (rows.at(-1)?.notice ?? "") + budget;
  fill(figures, table(
    ["Stage", "Move", "Score", "Nodes", "Against previous", "Branching", "Cutoffs", "Quiescence", "Table hits", "Time"],
    rows.map(({ record: r, ...row }) => [
      r.stage, row.move, row.score, row.count, row.ratio, r.branching_factor?.toFixed(1),
      count(r.cutoffs), count(r.quiescence_nodes), count(r.table_hits), html("span", { title: row.speedup }, row.time),
    ])));
}

function drawGrowth() {
  fill(growth, chosen.size > 0 && growthChart(stages(), measurements, depth, growth.clientWidth));
}
