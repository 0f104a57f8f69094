// Steps through one search, or two side by side: one leads, and the other follows it move for move.

import { Board } from "../common/board.js";
import { segments } from "../common/controls.js";
import { button, count, fill, html } from "../common/dom.js";
import { panel } from "./panel.js";
import { Walk } from "./walk.js";

/** @import {Tree} from "../common/types.js" */
/** @typedef {{lead: number, step?: number, negamax: boolean}} Place where a link says to be; without a step, at the finished search */

const AUTOPLAY_PACE = 650;
const LEGEND = { searched: "searched", leaf: "leaf", cutoff: "cutoff", skipped: "never visited", quiescence: "quiescence", table: "table hit" };

export class Viewer {
  #cursor = { step: 0, revealed: true };
  #timer = 0;
  #board = new Board();
  #position = html("div");
  #line = html("p", { class: "line" });
  #slider = html("input", { type: "range", min: 0, "aria-label": "Step" });
  #counter = html("output");
  #playButton = button("Play", () => this.autoplay(!this.#timer), { title: "Step by itself (P)" });
  #walks;
  #panels;
  #lead;
  #negamax;
  #onMove;

  /**
   * @param {Tree[]} trees
   * @param {Place} place
   * @param {(place: Place) => void} onMove
   */
  constructor(trees, { lead, step, negamax }, onMove) {
    this.#walks = trees.map((tree) => new Walk(tree));
    this.#lead = Math.min(lead, trees.length - 1);
    this.#negamax = negamax;
    this.#onMove = onMove;
    const scale = {
      nodes: Math.max(...this.#walks.map((walk) => walk.nodes.length)),
      plies: 1 + Math.max(...this.#walks.map((walk) => Math.max(...new Set(walk.ply)))),
    };
    this.#panels = this.#walks.map((walk, i) => panel(walk, scale, { pick: (node) => this.#pick(i, node), lead: () => this.#handOver(i) }));
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));

    const sides = segments("Whose scores", [["first", `For ${trees[0].sides[0]}`], ["mover", "For the mover"]], negamax ? "mover" : "first", (value) => {
      this.#negamax = value === "mover";
      this.#draw();
    });
    this.element = html("div", { class: this.#walk.nodes[0].fen || this.#walk.nodes[0].cells ? "viewer" : "viewer bare" },
      this.#transport(),
      html("aside", {}, this.#position, this.#line, html("div", { class: "field" }, html("span", {}, "Scores"), sides),
        html("ul", { class: "legend" }, ...Object.entries(LEGEND).map(([kind, name]) => html("li", {}, html("span", { class: `chip ${kind}` }), name)))),
      html("div", { class: "panels" }, ...this.#panels.map((p) => p.element)));
    if (step === undefined) this.#pick(this.#lead, this.#walk.roots[this.#walk.roots.length - 1]);
    else this.go(step);
  }

  get #walk() {
    return this.#walks[this.#lead];
  }

  #transport() {
    return html("div", { class: "transport row", role: "group", "aria-label": "Stepping" },
      button("Start", () => this.go(0), { title: "The first step (Home)" }),
      button("←", () => this.step(-1), { "aria-label": "Step back", title: "Step back (←)" }),
      button("Step →", () => this.step(1), { class: "primary", title: "Step forward (→)" }),
      button("Over", () => this.over(), { title: "Finish this node (O)" }),
      button("Next cutoff", () => this.nextCutoff(), { title: "The next cutoff or table hit (C)" }),
      this.#playButton, this.#slider, this.#counter);
  }

  /** @param {number} step is brought within range */
  go(step) {
    this.#cursor = { step: Math.min(Math.max(step, 0), this.#walk.steps.length - 1), revealed: false };
    this.#draw();
  }

  /** @param {1 | -1} direction */
  step(direction) {
    // From the finished tree, the first step is into the node that was picked.
    this.go(this.#cursor.revealed && direction > 0 ? this.#cursor.step : this.#cursor.step + direction);
  }

  over() {
    const { node, leaving } = this.#walk.steps[this.#cursor.step];
    const next = leaving ? this.#walk.steps[this.#cursor.step + 1]?.node ?? node : node;
    this.go(this.#walk.left[next]);
  }

  /** Goes to the next cutoff or table hit, in whichever search has one. */
  nextCutoff() {
    for (const i of [this.#lead, ...this.#walks.keys()]) {
      const { steps, nodes } = this.#walks[i];
      const from = this.#stepOf(i).step;
      const next = steps.findIndex(({ node, leaving }, step) => step > from && leaving && ["cutoff", "table"].includes(nodes[node].exit));
      if (next >= 0) {
        this.#lead = i;
        this.go(next);
        return;
      }
    }
    this.go(Infinity);
  }

  /** @param {boolean} on */
  autoplay(on = !this.#timer) {
    clearInterval(this.#timer);
    this.#playButton.textContent = on ? "Pause" : "Play";
    this.#timer = on ? setInterval(() => (this.#cursor.step < this.#walk.steps.length - 1 ? this.step(1) : this.autoplay(false)), AUTOPLAY_PACE) : 0;
  }

  /**
   * Shows a node of the finished search.
   * @param {number} lead
   * @param {number} node
   */
  #pick(lead, node) {
    this.autoplay(false);
    this.#lead = lead;
    this.#cursor = { step: this.#walk.entered[node], revealed: true };
    this.#draw();
  }

  /** @param {number} lead */
  #handOver(lead) {
    this.#cursor.step = this.#stepOf(lead).step;
    this.#lead = lead;
    this.#draw();
  }

  /**
   * @param {number} i
   * @returns {{step: number, missing?: string}}
   */
  #stepOf(i) {
    return i === this.#lead ? this.#cursor : this.#walks[i].follow(this.#walk, this.#cursor.step);
  }

  #draw() {
    const { step, revealed } = this.#cursor;
    this.#panels.forEach((p, i) => {
      const own = this.#stepOf(i);
      p.show({ step: own.step, revealed }, { negamax: this.#negamax, leads: i === this.#lead, missing: own.missing });
    });

    const { steps, nodes, tree } = this.#walk;
    const { fen, move, cells, side } = nodes[steps[step].node];
    if (fen) {
      fill(this.#position, this.#board.element);
      this.#board.show({ fen, move });
    } else if (cells) {
      fill(this.#position, html("div", { class: "grid", role: "img", "aria-label": cells }, ...[...cells].map((cell) => html("span", { class: cell }, cell.replace(".", "")))));
    }
    const moves = this.#walk.path(steps[step].node).slice(1).map((node) => nodes[node].label);
    fill(this.#line, html("b", {}, moves.join(" ")), ` ${tree.sides[side]} to move`);

    this.#slider.max = `${steps.length - 1}`;
    this.#slider.value = `${step}`;
    this.#counter.value = revealed ? `${count(steps.length)} steps` : `${count(step + 1)} of ${count(steps.length)}`;
    this.#onMove({ lead: this.#lead, step: revealed && this.#walk.ply[steps[step].node] === 0 ? undefined : step, negamax: this.#negamax });
  }
}
