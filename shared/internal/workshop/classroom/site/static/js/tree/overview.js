// The whole search at a glance: a row for each ply, and each node as wide as the work below it.

import { svg } from "../common/dom.js";

/** @import {Cursor, Walk} from "./walk.js" */

/**
 * @param {Walk} walk
 * @param {{nodes: number, plies: number}} scale shared by the trees on show, so that they can be compared
 * @param {(node: number) => void} onPick
 */
export function overview(walk, scale, onPick) {
  /** @type {Map<string, string[]>} the boxes of each kind of node, to be drawn as one path */
  const boxes = new Map();
  const box = (/** @type {number} */ node, least = 0) => {
    const width = walk.size[node] - Math.min(walk.size[node] / 5, scale.nodes / 400);
    return `M${node} ${walk.ply[node]}h${Math.max(width, least)}v.86H${node}z`;
  };
  walk.nodes.forEach((_, node) => {
    const kind = walk.kind(node);
    if (!boxes.has(kind)) boxes.set(kind, []);
    boxes.get(kind)?.push(box(node));
  });

  const veil = svg("rect", { class: "veil", width: scale.nodes, height: scale.plies });
  const marker = svg("path", { class: "marker" });
  const element = svg("svg", { class: "overview", viewBox: `0 0 ${scale.nodes} ${scale.plies}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...Array.from(boxes, ([kind, paths]) => svg("path", { class: kind, d: paths.join("") })), veil, marker);

  element.addEventListener("click", (event) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const node = Math.floor(((event.x - x) / width) * scale.nodes);
    if (node >= walk.nodes.length) return;
    onPick(walk.path(node)[Math.floor(((event.y - y) / height) * scale.plies)] ?? node);
  });

  /** @param {Cursor} cursor */
  function show({ step, revealed }) {
    const { node, leaving } = walk.steps[step];
    const seen = revealed ? scale.nodes : node + (leaving ? walk.size[node] : 1);
    veil.setAttribute("x", `${seen}`);
    veil.setAttribute("width", `${scale.nodes - seen}`);
    marker.setAttribute("d", box(node, scale.nodes / 300));
  }

  return { element, show };
}
