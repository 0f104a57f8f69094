// A stage's evaluation, term by term.

import { ask } from "../common/api.js";
import { count, html, table } from "../common/dom.js";

/** @param {number} n */
export const signed = (n) => (n > 0 ? `+${count(n)}` : count(n).replace("-", "−"));

/**
 * @param {string} stage
 * @param {string} fen
 * @param {AbortSignal} signal
 */
export async function evaluationView(stage, fen, signal) {
  const { terms, total, score } = await ask("evaluation", { stage, fen }, signal);
  const widest = Math.max(50, ...terms.map((term) => Math.abs(term.lead)));
  const bar = (/** @type {number} */ lead) =>
    html("span", { class: `lead ${lead < 0 ? "for-black" : "for-white"}`, "--size": Math.abs(lead) / widest });
  const plain = (/** @type {number} */ n) => count(n).replace("-", "−");
  return [
    html("header", { class: "row spread" },
      html("h2", {}, `How ${stage} sees it`, html("small", {}, "in centipawns, without looking ahead")),
      html("p", { class: "verdict", role: "status" }, score.replace("-", "−"))),
    html("div", { class: "terms scroll" }, table(["Term", "White", "Black", "Lead", "Black ← → White"], [
      ...terms.map((term) => [term.name, plain(term.white), plain(term.black), signed(term.lead), bar(term.lead)]),
      ["Total", "", "", signed(total), ""],
    ])),
    html("p", { class: "remark" }, "Move a piece on the board, and see which terms change."),
  ];
}
