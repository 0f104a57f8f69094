// The Play view: lays out its parts, and keeps them in step with the game.

import { explain, report } from "../common/alert.js";
import { turnOf } from "../common/board.js";
import { shortName, startFEN } from "../common/course.js";
import { button, fill, find, html, shortcuts } from "../common/dom.js";
import { Mover } from "../common/mover.js";
import { copy, linkTo, remember, shareButton } from "../common/share.js";
import { downloadPGN, openGames, openLoader, titleOf } from "./files.js";
import { moveList } from "./movelist.js";
import { linkFor, movesOf, openingGame } from "./opening.js";
import { Session } from "./session.js";
import { limitField, seat } from "./settings.js";
import { HUMAN, newGame, save } from "./store.js";
import { evaluationBar, thoughtView } from "./thoughts.js";

/** @import {Game} from "../common/types.js" */
/** @import {SavedGame} from "./store.js" */

const opening = await openingGame();
let session = new Session(opening.saved, opening.game, draw);
/** The ply that is being looked back at, or Infinity to follow the game. */
let viewing = Infinity;

const mover = new Mover((move) => session.play(move));
const bar = evaluationBar();
const list = moveList(view);
const white = seat("white", (player) => session.change({ players: { ...session.saved.players, white: player } }));
const black = seat("black", (player) => session.change({ players: { ...session.saved.players, black: player } }));
const status = html("p", { class: "status", role: "status" });
const title = html("p", { class: "game-title" });
const thought = html("section", { class: "card thought", "aria-label": "The search" });
const pauseButton = button("Pause", () => session.change({ paused: !session.saved.paused }));
const undoButton = button("Undo", undo, { title: "Take back a move (U)" });
const treeLink = html("a", { class: "button quiet" }, "Tree");
const insideLink = html("a", { class: "button quiet" }, "Evaluation");
const typed = html("input", { name: "move", placeholder: "Type a move: Nf3", "aria-label": "Type a move", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
const problem = html("p", { class: "problem", role: "alert" });
const form = html("form", { class: "row" }, typed, undoButton, button("Flip", flip, { title: "Turn the board round (F)" }), pauseButton);
const table = html("section", { class: "table", "aria-label": "The game" }, black.element, bar.element, mover.board.element, white.element);

find("main").append(table, html("div", { class: "side" },
  html("div", { class: "row spread heading" }, status,
    html("div", { class: "row" }, limitField(session.saved.limit, (limit) => session.change({ limit })), button("New game", restart, { class: "primary" }))),
  thought,
  html("section", { class: "card record", "aria-label": "The moves" }, title, list.element, problem, form),
  html("div", { class: "row tools" },
    button("Load", () => openLoader(load), { class: "quiet" }),
    button("Save PGN", () => downloadPGN(session.saved).catch(report), { class: "quiet" }),
    button("Copy FEN", () => copy("FEN", session.game.plies[shownPly()].fen), { class: "quiet" }),
    shareButton(() => linkFor(session.saved)),
    button("Games", () => openGames(session.saved), { class: "quiet" }),
    treeLink, insideLink)));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (typed.value.trim() === "") return;
  try {
    if (!session.humanToMove) throw new Error(session.game.ending ? "the game is over" : "it is not your turn");
    viewing = Infinity;
    await session.type(typed.value);
    typed.value = "";
  } catch (error) {
    problem.textContent = explain(error);
  }
});
typed.addEventListener("input", () => fill(problem));
shortcuts({ ArrowLeft: () => view(shownPly() - 1), ArrowRight: () => view(shownPly() + 1), f: flip, u: undo, m: () => typed.focus() });
begin(opening.saved, opening.game);

/**
 * @param {SavedGame} saved
 * @param {Game} game
 */
function begin(saved, game) {
  session.stop();
  session = new Session(saved, game, draw);
  viewing = Infinity;
  session.change({});
  draw();
}

function restart() {
  const { players, limit } = session.saved;
  begin(newGame({ fen: startFEN, moves: [], players, limit }), { plies: [{ fen: startFEN }], legal: [], result: "*" });
}

/**
 * Begins a loaded game, with the person on the side to move.
 * @param {Game} game
 */
function load(game) {
  const stage = Object.values(session.saved.players).find((player) => player !== HUMAN) ?? HUMAN;
  const whiteToMove = turnOf(game.plies[game.plies.length - 1].fen) === "white";
  const players = whiteToMove ? { white: HUMAN, black: stage } : { white: stage, black: HUMAN };
  begin(newGame({ ...movesOf(game), players, limit: session.saved.limit, tags: game.tags ?? [] }), game);
}

function undo() {
  viewing = Infinity;
  session.undo();
}

function flip() {
  session.saved.flipped = !session.saved.flipped;
  save(session.saved);
  draw();
}

function shownPly() {
  return Math.min(viewing, session.game.plies.length - 1);
}

/** @param {number} ply */
function view(ply) {
  viewing = ply < session.game.plies.length - 1 ? Math.max(ply, 0) : Infinity;
  draw();
}

function draw() {
  const { saved, game } = session;
  if (!location.search.endsWith(`=${saved.id}`)) remember({ game: saved.id });
  if (!session.settled) return;
  const ply = shownPly();
  const { fen } = game.plies[ply];
  const live = ply === game.plies.length - 1;

  table.classList.toggle("flipped", saved.flipped);
  mover.board.orient(saved.flipped);
  mover.board.show(game.plies[ply]);
  mover.allow(live && session.humanToMove ? game.legal : []);
  white.show(saved.players.white, !game.ending && session.turn === "white");
  black.show(saved.players.black, !game.ending && session.turn === "black");
  list.show(game.plies, saved.thoughts, ply);

  // When two stages play, the last move's figures would be gone before they could be read.
  const last = saved.thoughts[ply - 1] ?? saved.thoughts[ply - 2];
  const thinking = live && !(session.watching && last && !session.thinking?.depth) ? session.thinking : undefined;
  fill(thought, ...thoughtView(thinking ?? last, thinking ? "thinking" : session.awaitingRival.has(last) ? "comparing" : "done"));
  bar.show(thinking?.depth ? thinking : last, saved.flipped);

  const news = live ? describe() : "Looking back";
  if (status.textContent !== news) status.textContent = news;
  title.textContent = saved.tags.length ? titleOf(saved) : "";
  undoButton.disabled = saved.moves.length === 0;
  pauseButton.hidden = !session.watching || Boolean(game.ending);
  pauseButton.textContent = saved.paused ? "Resume" : "Pause";
  const stage = last && shortName(last.stage);
  treeLink.href = linkTo("/tree", { stage, fen });
  insideLink.href = linkTo("/inside", { stage, fen });
}

function describe() {
  const { ending, result, plies } = session.game;
  if (ending) return `${{ "1-0": "White wins", "0-1": "Black wins" }[result] ?? "Drawn"} by ${ending}`;
  if (session.watching && session.saved.paused) return "Paused";
  const check = plies.at(-1)?.check ? "Check! " : "";
  const side = session.turn === "white" ? "White" : "Black";
  const alone = Object.values(session.saved.players).filter((player) => player === HUMAN).length === 1;
  return check + (session.humanToMove && alone ? "Your move" : `${side} to move`);
}
