// A search tree, indexed for stepping through it.

/** @import {Tree} from "../common/types.js" */

/**
 * A moment in a search. With everything revealed, the rest of the search shows too.
 * @typedef {{step: number, revealed: boolean}} Cursor
 */

export class Walk {
  /** @type {number[]} */
  roots = [];
  /** @type {{node: number, leaving: boolean}[]} One for a node without children, and else two. */
  steps = [];

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
    this.nodes = tree.nodes ?? [];
    this.children = this.nodes.map(() => /** @type {number[]} */ ([]));
    this.nodes.forEach(({ parent }, i) => (parent < 0 ? this.roots : this.children[parent]).push(i));

    const zeros = () => this.nodes.map(() => 0);
    /** The plies from the root. */
    this.ply = zeros();
    /** The nodes at and below each node. They follow it directly in the list. */
    this.size = zeros();
    /** The steps at which each node is entered and left. */
    this.entered = zeros();
    this.left = zeros();
    for (const root of this.roots) this.#index(root, 0);
  }

  /**
   * @param {number} node
   * @param {number} ply
   */
  #index(node, ply) {
    this.ply[node] = ply;
    this.entered[node] = this.steps.length;
    if (this.children[node].length > 0) this.steps.push({ node, leaving: false });
    this.size[node] = 1;
    for (const child of this.children[node]) {
      this.#index(child, ply + 1);
      this.size[node] += this.size[child];
    }
    this.left[node] = this.steps.length;
    this.steps.push({ node, leaving: true });
  }

  /**
   * Returns the nodes from a root down to a node.
   * @param {number} node
   * @returns {number[]}
   */
  path(node) {
    return node < 0 ? [] : [...this.path(this.nodes[node].parent), node];
  }

  /**
   * Says how far the search has got with a node.
   * @param {number} node
   * @param {Cursor} cursor
   */
  state(node, { step, revealed }) {
    if (revealed || this.left[node] <= step) return "done";
    return this.entered[node] <= step ? "open" : "ahead";
  }

  /**
   * Returns the classes by which a finished node is told apart.
   * @param {number} node
   */
  kind(node) {
    const { exit, depth } = this.nodes[node];
    return depth < 0 ? `${exit} quiescence` : exit;
  }

  /**
   * Finds the moment of this search that matches a step of another.
   * @param {Walk} other
   * @param {number} step
   * @returns {{step: number, missing?: string}} and the move at which this search turned away, if it did
   */
  follow(other, step) {
    const { node: target, leaving } = other.steps[step];
    const [root, ...moves] = other.path(target).map((node) => other.nodes[node].label);
    const pass = (/** @type {string} */ label) => label.split(" #")[0];
    const match = this.roots.findLast((r) => pass(this.nodes[r].label) === pass(root)) ?? this.roots[this.roots.length - 1];

    // Any walk of a sampling search may be the one that went this way.
    const ends = (this.tree.samples ? this.roots : [match]).map((from) => this.#descend(from, moves));
    const node = ends.reduce((deepest, end) => (this.ply[end] >= this.ply[deepest] ? end : deepest));
    const missing = moves.at(this.ply[node]);
    return { step: leaving || missing ? this.left[node] : this.entered[node], missing };
  }

  /**
   * Follows moves down from a node, for as long as the search did.
   * @param {number} node
   * @param {string[]} moves
   * @returns {number}
   */
  #descend(node, [move, ...rest]) {
    const child = this.children[node].findLast((c) => this.nodes[c].label === move);
    return child === undefined ? node : this.#descend(child, rest);
  }
}
