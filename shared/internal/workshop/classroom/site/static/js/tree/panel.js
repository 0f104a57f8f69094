// One search, in the space that it gets beside the other.

import { count, fill, html, stats } from "../common/dom.js";
import { diagram, fitsDiagram } from "./diagram.js";
import { overview } from "./overview.js";
import { foldedTree } from "./rows.js";
import { Reader } from "./words.js";

/** @import {Cursor, Walk} from "./walk.js" */

/**
 * @param {Walk} walk
 * @param {{nodes: number, plies: number}} scale
 * @param {{pick: (node: number) => void, lead: () => void}} on
 */
export function panel(walk, scale, on) {
  const { name, counted, summary, capped, windows } = walk.tree;
  const small = fitsDiagram(walk);
  const picture = small ? undefined : overview(walk, scale, on.pick);
  const body = small ? diagram(walk, on.pick) : foldedTree(on.pick);
  const radio = html("input", { type: "radio", name: "lead", "aria-label": `Step through ${name}` });
  radio.addEventListener("change", on.lead);
  // After a click, the arrow keys should go on stepping, and not pass between the radio buttons.
  radio.addEventListener("click", (event) => event.detail > 0 && radio.blur());
  const figures = html("div");
  const story = html("p", { class: "story" });
  const element = html("section", { class: "card panel", "aria-label": name },
    html("header", {},
      html("h2", {}, html("label", { title: "Step through this search" }, radio, name),
        capped ? html("small", { class: "problem" }, "cut short at the cap: a lesser depth would fit") : html("small", {}, summary)),
      html("p", { class: "total" }, capped && "first ", html("b", {}, count(counted)), counted === 1 ? " node" : " nodes")),
    picture?.element, small && body.element, figures, story, !small && body.element);

  /**
   * @param {Cursor} cursor
   * @param {{negamax: boolean, leads: boolean, missing?: string}} how
   */
  function show(cursor, { negamax, leads, missing }) {
    const reader = new Reader(walk, negamax);
    const { node, leaving } = walk.steps[cursor.step];
    const done = leaving || cursor.revealed;
    const { alpha, beta } = windows ? reader.window(node) : { alpha: "–", beta: "–" };
    radio.checked = leads;
    element.classList.toggle("leads", leads);
    story.setAttribute("aria-live", leads ? "polite" : "off");
    picture?.show(cursor);
    body.show(reader, cursor, missing);
    fill(figures, stats({ Node: walk.nodes[node].label, Alpha: alpha, Beta: beta, Score: done ? reader.score(node) : "?", Nodes: done ? count(walk.size[node]) : "?" }));
    fill(story, missing && html("strong", {}, `Never visits ${missing}. `), reader.narrate(node, done));
  }

  return { element, show };
}
