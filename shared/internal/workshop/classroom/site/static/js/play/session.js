// Runs a game: applies moves, stores each change, and has the stages answer.

import { report } from "../common/alert.js";
import { Latest, Unavailable, ask, pause, persist, stream } from "../common/api.js";
import { turnOf } from "../common/board.js";
import { HUMAN, save } from "./store.js";

/** @import {Game, ThinkEvent} from "../common/types.js" */
/** @import {SavedGame, Thought} from "./store.js" */

/** The least time for which a move stays on show when two stages play, in milliseconds. */
const WATCH_PACE = 700;

export class Session {
  /** @type {Thought | undefined} what the stage to move thinks so far */
  thinking;
  /** @type {Set<Thought>} those for which the previous stage is still being asked */
  awaitingRival = new Set();
  #line = new Latest();
  #onChange;

  /**
   * @param {SavedGame} saved
   * @param {Game} game the same, with the rules applied
   * @param {() => void} onChange
   */
  constructor(saved, game, onChange) {
    this.saved = saved;
    this.game = game;
    this.#onChange = onChange;
  }

  get turn() {
    return turnOf(this.game.plies[this.game.plies.length - 1].fen);
  }

  /** Has the server had its say on every move that is stored? */
  get settled() {
    return this.game.plies.length === this.saved.moves.length + 1;
  }

  get humanToMove() {
    return this.settled && !this.game.ending && this.saved.players[this.turn] === HUMAN;
  }

  get watching() {
    return !Object.values(this.saved.players).includes(HUMAN);
  }

  /**
   * Alters the game or its settings, and calls off whatever was being thought.
   * @param {Partial<SavedGame>} changes
   */
  change(changes) {
    Object.assign(this.saved, changes);
    this.stop();
    this.#advance(this.#line.signal).catch(report);
  }

  stop() {
    this.#line.begin();
    this.thinking = undefined;
  }

  /** @param {string} move a legal one, as in UCI */
  play(move) {
    this.#append(move);
    this.#advance(this.#line.signal).catch(report);
  }

  /**
   * Plays a move as a person wrote it, or fails with the reason why not.
   * @param {string} text
   */
  async type(text) {
    const { fen, moves } = this.saved;
    const known = moves.length;
    const { plies } = await ask("game", { fen, moves, typed: text }, this.#line.signal);
    if (plies.length !== known + 2) throw new Error("type one move at a time");
    if (moves.length === known) this.play(plies[known + 1].move ?? "");
  }

  /** Takes back moves until it is a person's turn, or one move if nobody plays. */
  undo() {
    const { moves, players, thoughts, fen, tags } = this.saved;
    let kept = Math.max(moves.length - 1, 0);
    const mover = (kept % 2 === 0) === (turnOf(fen) === "white") ? "white" : "black";
    if (kept > 0 && !this.watching && players[mover] !== HUMAN) kept--;
    this.change({
      moves: moves.slice(0, kept),
      thoughts: Object.fromEntries(Object.entries(thoughts).filter(([index]) => Number(index) < kept)),
      tags: tags.filter((tag) => tag.name !== "Result"),
      paused: this.watching,
    });
  }

  /** @param {string} move */
  #append(move) {
    this.saved.moves.push(move);
    this.saved.tags = this.saved.tags.filter((tag) => tag.name !== "Result");
  }

  /**
   * Brings the board up to date, and lets stages move until it is a person's turn.
   * @param {AbortSignal} signal
   */
  async #advance(signal) {
    await this.#refresh(signal);
    while (this.settled && !this.game.ending && !this.humanToMove && !(this.watching && this.saved.paused)) {
      const began = performance.now();
      await persist(() => this.#think(signal), signal);
      if (!this.watching) return; // The person's own move takes it from here.
      await pause(WATCH_PACE - (performance.now() - began), signal);
    }
  }

  /** @param {AbortSignal} signal */
  async #refresh(signal) {
    save(this.saved);
    this.game = await ask("game", { fen: this.saved.fen, moves: this.saved.moves }, signal);
    this.#onChange();
  }

  /** @param {AbortSignal} signal */
  async #think(signal) {
    const { fen, moves, players, limit, seed, thoughts } = this.saved;
    const stage = players[this.turn];
    /** @type {Thought | undefined} */
    let reply;
    this.thinking = { stage, san: "", score: "", depth: 0, nodes: 0, line: "" };
    this.#onChange();
    try {
      for await (const event of stream("think", { fen, moves, stage, seed: seed + moves.length, ...limit }, signal)) {
        if (event.type === "progress") {
          this.thinking = thoughtOf(event);
          this.#onChange();
        } else if (event.type === "reply") {
          reply = thoughts[moves.length] = thoughtOf(event);
          this.thinking = undefined;
          this.awaitingRival.add(reply);
          this.#append(event.record.move);
          await this.#refresh(signal);
        } else if (reply) {
          reply.previous = rivalOf(event);
          save(this.saved);
        }
      }
    } catch (error) {
      // Once we have the move, the previous stage's opinion is not worth asking twice for.
      if (!(reply && error instanceof Unavailable)) throw error;
    } finally {
      if (reply) this.awaitingRival.delete(reply);
    }
    this.#onChange();
  }
}

/**
 * @param {ThinkEvent} event
 * @returns {Thought}
 */
function thoughtOf({ record, score, hurried }) {
  const { stage, san, score_cp: cp, mate, depth, nodes, line } = record;
  const unsearched = record.stopped && depth === 0;
  const remark = record.book ? "book" : hurried ? "hurried" : unsearched ? "stopped" : undefined;
  return { stage, san, score, cp, mate, depth, nodes, line, remark };
}

/** @param {ThinkEvent} event */
function rivalOf({ record, score, depth = 0, ours = "", theirs = "", ratio = "" }) {
  return { stage: record.stage, san: record.san, score, reached: record.depth, depth, ours, theirs, ratio };
}
