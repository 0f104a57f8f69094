// Puts what the server has found out about a node into words. It works out nothing itself.

import { count } from "../common/dom.js";
import { state } from "./search.js";

/** @import {Cursor, Moment, Node} from "./search.js" */
/** @import {Tree} from "./types.js" */

/** Reads out the scores of a tree from one side: the first player's, or the mover's as in the code. */
export class Reader {
  /**
   * @param {Tree} tree
   * @param {boolean} negamax Are scores for the side to move?
   */
  constructor(tree, negamax) {
    this.tree = tree;
    this.negamax = negamax;
  }

  /** @param {number} side */
  #turned(side) {
    return !this.negamax && side === 1;
  }

  /**
   * @param {number} side
   * @param {number} score for that side
   */
  #word(side, score) {
    return this.tree.scores[this.#turned(side) ? -score : score].replace("-", "−");
  }

  /**
   * Returns a node's window as it stands at a cursor, or without one as it was entered.
   * @param {Node} node
   * @param {Cursor} [cursor]
   */
  window(node, cursor) {
    const alpha = (cursor && node.children.findLast((child) => state(child, cursor) === "done")?.raised) ?? node.alpha;
    const [ours, theirs] = [this.#word(node.side, alpha), this.#word(node.side, node.beta)];
    return this.#turned(node.side) ? { alpha: theirs, beta: ours } : { alpha: ours, beta: theirs };
  }

  /**
   * Returns a node's score, marked if it is only a bound.
   * @param {Node} node
   */
  score({ side, score, alpha, beta, exit, pruned }) {
    if (exit === "unfinished") return "…";
    const bound = exit === "leaf" && !pruned ? 0 : Number(score >= beta) - Number(score <= alpha);
    return ["≤", "", "≥"][1 + (this.#turned(side) ? -bound : bound)] + this.#word(side, score);
  }

  /**
   * Says why the search entered a node and, if it is done, why it left.
   * @param {Moment} moment
   */
  narrate(moment) {
    const { node } = moment;
    // Someone who has stepped through a node has heard already why it was entered.
    const reasons = moment.revealed || moment.step === node.entered ? this.#entry(node) : [];
    const rest = state(node, moment) === "done" ? [this.#exit(node), ...untried(node)] : [this.#task(node)];
    return [...reasons, ...rest].join(" ");
  }

  /** @param {Node} node */
  #entry(node) {
    const { kinds, side, label, depth, beta, above } = node;
    const [mover, opponent] = [this.tree.sides[side], this.tree.sides[1 - side]];
    const depths = () => `${amount(depth, "ply", "plies")} to go, not ${(above?.depth ?? 0) - 1}.`;
    /** @type {Record<string, () => string>} */
    const sentences = {
      quiescence: () => "Past the horizon.",
      pass: () => `${opponent} passes, as a test: can ${mover} do any harm, even with two moves in a row?`,
      research: () => (above ? `A re-search: the last look at ${label} did not settle it.` : "A re-search of this depth, with another window."),
      aspiration: () => "Its window is only a guess at the score.",
      reduced: () => `Reduced: ${depths()}`,
      extended: () => `Extended: ${depths()}`,
      scout: () => `A scout: it asks only whether ${label} beats ${this.#word(1 - side, -beta)} for ${opponent}.`,
    };
    return Object.keys(sentences).filter((kind) => kinds.includes(kind)).map((kind) => sentences[kind]());
  }

  /** @param {Node} node */
  #task({ side, depth, fen }) {
    const counts = fen && !this.tree.samples;
    const rest = depth > 0 ? `, with ${amount(depth, "ply", "plies")} to go` : ", with no depth left";
    return `${this.tree.sides[side]} to move${counts ? rest : ""}.`;
  }

  /** @param {Node} node */
  #exit(node) {
    const { side, exit, kinds, score, alpha, earned, tried, ending, pruned, depth } = node;
    const [mover, worth] = [this.tree.sides[side], this.#word(side, score)];
    if (exit === "cutoff") return this.#cutoff(node);
    if (exit === "table") return `The table has seen this position, and answers ${this.score(node)} with no search.`;
    if (exit === "unfinished") return kinds.includes("stopped") ? "The search ended inside this node." : "The search left this node without telling its meter.";
    if (pruned) return `Pruned as ${pruned}: it returns ${worth} without trying a move, with ${amount(depth, "ply", "plies")} to go.`;
    if (ending) return `A leaf, by ${ending}: it is scored ${worth}.`;
    if (exit === "leaf") return `A leaf, scored ${worth} without trying a move.`;

    const after = `After trying ${amount(tried, "move", "moves")}, ${mover}`;
    if (kinds.includes("pat")) return `${after} stands pat on ${worth}.`;
    if (score > alpha || !this.tree.windows) return `${after} settles for ${worth}.`;
    const bound = this.#word(side, alpha);
    return earned[0] ? `${after} has nothing better than the ${bound} on offer elsewhere.` : `${after} cannot beat the ${bound} that was asked about.`;
  }

  /** @param {Node} node */
  #cutoff({ side, kinds, score, beta, earned }) {
    const [mover, opponent] = [this.tree.sides[side], this.tree.sides[1 - side]];
    const [worth, bound] = [this.#word(side, score), this.#word(side, beta)];
    if (score < beta) return `A cutoff with ${worth}, though that falls short of ${bound}.`;
    if (kinds.includes("passed")) return `Cutoff by a pass: ${mover} reaches ${bound} even without moving.`;
    if (!earned[1]) return `Cutoff: ${mover} can get ${worth} here, and was asked only to reach ${bound}.`;
    const turned = this.negamax ? `, which is ${bound} for ${mover}` : "";
    return `Cutoff: ${mover} can get ${worth} here, and ${opponent} is already sure of ${this.#word(1 - side, -beta)} elsewhere${turned}.`;
  }
}

/**
 * Says what became of the moves that a finished node did not try.
 * @param {Node} node
 */
function untried({ skipped = [], reasons = {}, unreached = [], pruned }) {
  const moves = (/** @type {number} */ n, /** @type {string} */ fate) => (n > 0 ? [`${amount(n, "move is", "moves are")} ${fate}.`] : []);
  const whys = Object.values(reasons);
  return [
    ...[...new Set(whys)].flatMap((why) => moves(whys.filter((other) => other === why).length, `left out as ${why}`)),
    ...moves(pruned ? 0 : skipped.filter((move) => !Object.hasOwn(reasons, move)).length, "never visited"),
    ...moves(unreached.length, "not reached, which is no pruning"),
  ];
}

/**
 * Says that a search has no match for the node that another is at.
 * @param {Moment} moment
 */
export function absence({ node, missing }) {
  if (!missing) return "";
  if (missing.kinds.includes("pass")) return "Makes no pass here. ";
  return node.kinds.includes("stopped") ? `Ended before it came to ${missing.label}. ` : `Does not try ${missing.label} here. `;
}

/**
 * @param {number} n
 * @param {string} one
 * @param {string} many
 */
export function amount(n, one, many) {
  return `${count(n)} ${n === 1 ? one : many}`;
}
