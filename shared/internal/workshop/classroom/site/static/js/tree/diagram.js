// A tree that is small enough to draw whole, as on a blackboard.

import { fill, svg } from "../common/dom.js";

/** @import {Cursor, Walk} from "./walk.js" */
/** @import {Reader} from "./words.js" */

const MAX_LEAVES = 16;
const [COLUMN, ROW, RADIUS, MARGIN] = [56, 104, 22, 34];

/** @param {Walk} walk */
export function fitsDiagram(walk) {
  const leaves = walk.nodes.reduce((sum, node, i) => sum + (node.skipped?.length ?? 0) + Number(walk.children[i].length === 0), 0);
  return walk.roots.length === 1 && leaves <= MAX_LEAVES && !walk.nodes[0].fen;
}

/**
 * @param {Walk} walk
 * @param {(node: number) => void} onPick
 */
export function diagram(walk, onPick) {
  let columns = 0;
  /** @type {number[]} */
  const xs = [];
  /** @type {{parent: number, label: string, x: number}[]} */
  const spared = [];
  const nextColumn = () => COLUMN * (columns++ + 0.5);
  const yOf = (/** @type {number} */ ply) => MARGIN + ROW * ply;

  /** @param {number} node @returns {number} */
  function place(node) {
    const below = walk.children[node].map(place);
    for (const label of walk.nodes[node].skipped ?? []) {
      below.push(nextColumn());
      spared.push({ parent: node, label, x: below[below.length - 1] });
    }
    xs[node] = below.length ? (below[0] + below[below.length - 1]) / 2 : nextColumn();
    return xs[node];
  }
  place(0);
  const width = Math.max(columns * COLUMN, 6 * COLUMN);
  const element = svg("svg", { class: "diagram", viewBox: `${(columns * COLUMN - width) / 2} 0 ${width} ${yOf(Math.max(...walk.ply)) + MARGIN}`, role: "img", "aria-label": `The tree of ${walk.tree.name}` });

  /**
   * @param {number} parent
   * @param {number} x
   * @param {string} label
   * @param {string} className
   */
  function edge(parent, x, label, className) {
    const [x1, y1] = [xs[parent], yOf(walk.ply[parent])];
    return svg("g", { class: `edge ${className}` },
      svg("line", { x1, y1, x2: x, y2: y1 + ROW }), svg("text", { x: x1 + 0.58 * (x - x1), y: y1 + 0.58 * ROW }, label));
  }

  /**
   * Draws a square where the first player is to move, and a circle for the second.
   * @param {number} x
   * @param {number} ply
   * @param {string} text
   * @param {string} className
   */
  function shape(x, ply, text, className) {
    const round = (walk.nodes[0].side + ply) % 2 === 1;
    return svg("g", { class: `node ${className}`, transform: `translate(${x} ${yOf(ply)})` },
      svg("rect", { x: -RADIUS, y: -RADIUS, width: 2 * RADIUS, height: 2 * RADIUS, rx: round ? RADIUS : 7 }), svg("text", {}, text));
  }

  /**
   * @param {Reader} reader
   * @param {Cursor} cursor
   */
  function show(reader, cursor) {
    const path = walk.path(walk.steps[cursor.step].node);
    const look = (/** @type {number} */ node) => {
      const state = walk.state(node, cursor);
      return `${state === "done" ? walk.kind(node) : state}${path.includes(node) ? " on-path" : ""}${node === path.at(-1) ? " current" : ""}`;
    };
    const sparedLook = (/** @type {number} */ parent) => (walk.state(parent, cursor) === "done" ? "skipped" : "ahead");

    const nodes = walk.nodes.map((_, node) => {
      const state = walk.state(node, cursor);
      const drawn = shape(xs[node], walk.ply[node], state === "done" ? reader.score(node) : "", look(node));
      drawn.addEventListener("click", () => onPick(node));
      if (walk.tree.windows && walk.children[node].length > 0 && state !== "ahead") {
        // A node hands its alpha down as each child's beta, so the next child tells how far it has risen.
        const next = walk.children[node].find((child) => walk.state(child, cursor) !== "done") ?? walk.children[node].at(-1) ?? node;
        const { alpha, beta } = reader.window(node, -walk.nodes[next].beta);
        drawn.append(svg("text", { class: "bounds", x: RADIUS + 6, y: -9 }, `α ${alpha}`), svg("text", { class: "bounds", x: RADIUS + 6, y: 9 }, `β ${beta}`));
      }
      return drawn;
    });
    fill(element,
      ...walk.nodes.map(({ parent, label }, node) => parent >= 0 && edge(parent, xs[node], label, look(node))),
      ...spared.map(({ parent, label, x }) => edge(parent, x, label, sparedLook(parent))),
      ...spared.map(({ parent, x }) => shape(x, walk.ply[parent] + 1, "", sparedLook(parent))),
      ...nodes);
  }

  return { element, show };
}
