// Puts a node's scores, and what happens there, into words.

import { count } from "../common/dom.js";

/** @import {Walk} from "./walk.js" */

/** Reads out the scores of a tree from one side: the first player's, or the mover's as in the code. */
export class Reader {
  /**
   * @param {Walk} walk
   * @param {boolean} negamax Are scores for the side to move?
   */
  constructor(walk, negamax) {
    this.walk = walk;
    this.negamax = negamax;
  }

  /** @param {number} node */
  #turned(node) {
    return !this.negamax && this.walk.nodes[node].side === 1;
  }

  /**
   * @param {number} node
   * @param {number} score for the side to move there
   */
  #word(node, score) {
    return this.walk.tree.scores[this.#turned(node) ? -score : score].replace("-", "−");
  }

  /**
   * @param {number} node
   * @param {number} [alpha] in place of the one that it was entered with
   */
  window(node, alpha = this.walk.nodes[node].alpha) {
    const [ours, theirs] = [this.#word(node, alpha), this.#word(node, this.walk.nodes[node].beta)];
    return this.#turned(node) ? { alpha: theirs, beta: ours } : { alpha: ours, beta: theirs };
  }

  /**
   * Returns a node's score, marked if it is only a bound.
   * @param {number} node
   */
  score(node) {
    const { score, alpha, beta, exit } = this.walk.nodes[node];
    if (exit === "unfinished") return "…";
    const bound = exit === "leaf" ? 0 : Number(score >= beta) - Number(score <= alpha);
    return ["≤", "", "≥"][1 + (this.#turned(node) ? -bound : bound)] + this.#word(node, score);
  }

  /**
   * Says what the search does on entering or leaving a node.
   * @param {number} node
   * @param {boolean} leaving
   */
  narrate(node, leaving) {
    const { nodes, tree, children } = this.walk;
    const { side, exit, depth, score, alpha, beta, skipped = [], fen } = nodes[node];
    const [mover, opponent] = [tree.sides[side], tree.sides[1 - side]];
    const horizon = depth < 0 ? "Past the horizon. " : "";
    if (!leaving) {
      const left = fen && depth > 0 && !tree.samples ? `, with ${amount(depth, "ply", "plies")} to go` : "";
      return `${horizon}${mover} to move${left}${fen && depth <= 0 ? ": only forcing moves are tried" : ""}.`;
    }

    const worth = this.#word(node, score);
    const spared = skipped.length ? ` ${amount(skipped.length, "move is", "moves are")} never visited.` : "";
    switch (exit) {
      case "cutoff":
        return `${horizon}Cutoff: ${mover} can get ${worth} here, and ${opponent} is already sure of ${this.#word(node, beta)} elsewhere.${spared}`;
      case "table":
        return `The table has seen this position, and answers ${this.score(node)} with no search.`;
      case "leaf":
        return `${horizon}A leaf, scored ${worth} without trying a move.${spared}`;
      case "unfinished":
        return "The search was stopped inside this node.";
      default:
        return `${horizon}After trying ${amount(children[node].length, "move", "moves")}, ${mover} ${
          score <= alpha ? `has nothing better than the ${this.#word(node, alpha)} on offer elsewhere` : `settles for ${worth}`}.${spared}`;
    }
  }
}

/**
 * @param {number} n
 * @param {string} one
 * @param {string} many
 */
export function amount(n, one, many) {
  return `${count(n)} ${n === 1 ? one : many}`;
}
