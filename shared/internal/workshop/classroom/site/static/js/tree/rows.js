// The tree, folded: only the moves along the way to the current node, a row for each ply.

import { button, count, fill, html } from "../common/dom.js";
import { amount } from "./words.js";

/** @import {Cursor} from "./walk.js" */
/** @import {Reader} from "./words.js" */

/** The most visited moves, or roots, that one row shows. */
const ROW_CAP = 60;
/** The most plies that have a row each. */
const MAX_ROWS = 3;
/** The most unvisited moves that one row names until it is asked for the rest. */
const SKIPPED_CAP = 24;

/** @param {(node: number) => void} onPick */
export function foldedTree(onPick) {
  const element = html("div", { class: "rows" });

  /**
   * @param {Reader} reader
   * @param {Cursor} cursor
   * @param {string} [missing] a move that the other search is looking at, and this one did not
   */
  function show(reader, cursor, missing) {
    const { walk } = reader;
    const path = walk.path(walk.steps[cursor.step].node);

    /** @param {number} node */
    function chip(node) {
      const state = walk.state(node, cursor);
      const done = state === "done";
      const element = button(html("b", {}, walk.nodes[node].label), () => onPick(node), {
        class: `chip ${done ? walk.kind(node) : state}${path.includes(node) ? " on-path" : ""}`,
        "aria-current": node === path.at(-1) && "true",
        title: done && `${walk.kind(node)}, ${amount(walk.size[node], "node", "nodes")}`,
      });
      element.append(html("small", {}, done ? reader.score(node) : "\u00a0"));
      return element;
    }

    /** @param {number[]} nodes */
    function chips(nodes) {
      const first = Math.max(0, nodes.findIndex((node) => path.includes(node)) - ROW_CAP / 2);
      const more = (/** @type {number} */ n, /** @type {number} */ next) => n > 0 && button(`${count(n)} more`, () => onPick(nodes[next]), { class: "chip more" });
      return [more(first, first - 1), ...nodes.slice(first, first + ROW_CAP).map(chip), more(nodes.length - first - ROW_CAP, first + ROW_CAP)];
    }

    /**
     * @param {number} parent
     * @param {boolean} deepest Only that row is shown whole; the others are one line each.
     */
    function row(parent, deepest) {
      const { skipped = [], side, label } = walk.nodes[parent];
      const tried = walk.children[parent];
      const done = walk.state(parent, cursor) === "done";
      const spared = skipped.map((move) => {
        const wanted = parent === path.at(-1) && move === missing;
        return html("span", { class: `chip ${done ? "skipped" : "ahead"}${wanted ? " missing" : ""}`, title: done && "never visited" }, html("b", {}, move), html("small", {}, "\u00a0"));
      });
      const folded = spared.filter((chip, i) => i >= SKIPPED_CAP && !chip.matches(".missing"));
      const unfold = button(`${folded.length} more`, () => unfold.replaceWith(...folded), { class: "chip more" });
      const title = `${walk.tree.sides[side]}'s moves${walk.ply[parent] > 0 ? ` after ${label}` : ""}`;
      return html("section", { class: !deepest && "folded" },
        html("h3", {}, button(title, () => onPick(parent), { "aria-expanded": String(deepest) }),
          done && html("small", {}, `${tried.length} tried`, skipped.length > 0 && `, ${skipped.length} never visited`)),
        html("div", { class: "chips" }, ...chips(tried), ...spared.filter((chip) => !folded.includes(chip)), folded.length > 0 && unfold));
    }

    const focused = element.contains(document.activeElement);
    const parents = path.filter((node) => walk.children[node].length > 0 || walk.nodes[node].skipped);
    // The way to a deep node is one line of its own, so that the rows that matter stay on screen.
    const way = parents.slice(0, 1 - MAX_ROWS);
    const top = way.length > 1 ? way.map(chip) : walk.roots.length > 1 && chips(walk.roots);
    fill(element,
      top && html("section", { class: "folded" }, html("div", { class: "chips" }, ...top)),
      ...parents.slice(-MAX_ROWS).map((parent) => row(parent, parent === parents.at(-1))));
    for (const chosen of element.querySelectorAll(".folded .on-path")) {
      const line = chosen.parentElement;
      if (line && chosen instanceof HTMLElement) line.scrollLeft = chosen.offsetLeft - (line.clientWidth - chosen.offsetWidth) / 2;
    }
    const current = element.querySelector("[aria-current]");
    if (focused && current instanceof HTMLElement) current.focus({ preventScroll: true });
  }

  return { element, show };
}
