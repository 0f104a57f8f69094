// The Look inside view: a position, as the evaluation and the bitboards have it.

import { report } from "../common/alert.js";
import { Latest, ask } from "../common/api.js";
import { Board } from "../common/board.js";
import { field, menu, positionPicker, segments, stageChoices } from "../common/controls.js";
import { course, findStage, link, linkedFEN, middlegameFEN, shortName } from "../common/course.js";
import { button, fill, find, html } from "../common/dom.js";
import { Mover } from "../common/mover.js";
import { remember, shareButton } from "../common/share.js";
import { bitboardsView, squaresIn } from "./bitboards.js";
import { evaluationView } from "./evaluation.js";
import { heatMap, tablesView } from "./tables.js";

/** @type {Record<string, {title: string, show: (signal: AbortSignal) => unknown}>} */
const VIEWS = {
  evaluation: { title: "Evaluation", show: showEvaluation },
  tables: { title: "Heat maps", show: showTables },
  bitboards: { title: "Bitboards", show: showBitboards },
};

const explaining = course.stages.filter((s) => s.explains && s.group !== "variant");
const linkedStage = findStage(link.get("stage"));
let stage = (linkedStage?.explains ? linkedStage : (findStage("piecesquare") ?? explaining[0])).name;
let view = Object.keys(VIEWS).find((name) => name === link.get("view")) ?? "evaluation";
let tableName = link.get("table") ?? "knight";
let square = link.get("square") ?? "";
let fen = await linkedFEN(middlegameFEN);
/** @type {string[]} the positions before each move that was made here */
const earlier = [];
const latest = new Latest();

const mover = new Mover((move) => ask("game", { fen, moves: [move] }).then(({ plies }) => {
  earlier.push(fen);
  fen = plies[1].fen;
  draw();
}, report));
const pickBoard = new Board((name) => {
  square = name;
  draw();
});
const picker = positionPicker((position) => {
  [fen, square, earlier.length] = [position.fen, "", 0];
  draw();
});
const stageMenu = menu("stage", stageChoices((s) => explaining.includes(s)), (name) => {
  stage = name;
  draw();
});
const stageField = field("Stage", stageMenu);
const undoButton = button("Undo", () => {
  fen = earlier.pop() ?? fen;
  draw();
});
const tabs = segments("View", Object.entries(VIEWS).map(([name, { title }]) => [name, title]), view, (name) => {
  view = name;
  draw();
});
const left = html("div", { class: "subject" });
const right = html("section", { class: "card findings" });

find("main").append(html("div", { class: "toolbar" }, tabs, stageField, ...picker.fields, undoButton, shareButton()), left, right);
draw();

async function draw() {
  stageField.hidden = undoButton.hidden = view !== "evaluation";
  for (const pickerField of picker.fields) pickerField.hidden = view === "tables";
  undoButton.disabled = earlier.length === 0;
  stageMenu.value = stage;
  picker.show(fen);
  try {
    await VIEWS[view].show(latest.begin());
  } catch (error) {
    report(error);
  }
}

/**
 * Puts a board on the left, without taking the keyboard's focus from one that is there.
 * @param {HTMLElement} board
 */
function setBoard(board) {
  if (!board.isConnected) fill(left, board);
}

/** @param {AbortSignal} signal */
async function showEvaluation(signal) {
  remember({ view, stage: shortName(stage), fen });
  const [game, content] = await Promise.all([ask("game", { fen }, signal), evaluationView(stage, fen, signal)]);
  setBoard(mover.board.element);
  mover.board.show(game.plies[0]);
  mover.allow(game.legal);
  fill(right, ...content);
}

function showTables() {
  const table = course.tables.find((t) => t.name === tableName) ?? course.tables[0];
  remember({ view, table: table.name });
  const focused = right.contains(document.activeElement);
  setBoard(heatMap(table, true));
  fill(right, ...tablesView(table, (name) => {
    tableName = name;
    draw();
  }));
  if (focused) find(".gallery [aria-pressed=true]").focus();
}

/** @param {AbortSignal} signal */
async function showBitboards(signal) {
  setBoard(pickBoard.element);
  pickBoard.show({ fen });
  const bitboards = await ask("bitboards", { fen, square }, signal);
  remember({ view, fen, square: bitboards.square });
  pickBoard.mark("selected", [bitboards.square]);
  pickBoard.mark("hint", bitboards.lookups.flatMap((lookup) => squaresIn(lookup.attacks)));
  fill(right, ...bitboardsView(bitboards));
}
