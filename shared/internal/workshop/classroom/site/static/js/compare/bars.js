// The race: a bar for each stage, which grows when its count comes in.

import { fill, html } from "../common/dom.js";
import { colorAt, logScale } from "./scale.js";

/** @import {Measurement} from "../common/types.js" */

/** @param {string[]} stages */
export function barChart(stages) {
  const lanes = stages.map((stage, i) => {
    const figure = html("span", { class: "figure" });
    const track = html("span", { class: "track" }, html("span", { class: "bar" }));
    return { figure, element: html("li", { "--color": colorAt(i) }, html("span", { class: "name" }, stage), track, figure) };
  });
  const axis = html("span", { class: "axis" });
  const element = html("ol", { class: "bars" }, ...lanes.map((lane) => lane.element), html("li", { "aria-hidden": "true" }, axis));

  /** @param {Measurement[]} rows those that are in, in the order of the stages */
  function show(rows) {
    const scale = logScale(rows.map((row) => row.record.nodes));
    element.style.setProperty("--decades", `${scale.decades}`);
    fill(axis, ...scale.ticks.map((tick) => html("span", { "--at": tick.at }, tick.label)));
    lanes.forEach(({ element, figure }, i) => {
      const row = rows.at(i);
      element.style.setProperty("--at", `${row ? scale.at(row.record.nodes) : 0}`);
      element.classList.toggle("stopped", Boolean(row?.record.stopped));
      if (row) fill(figure, html("b", {}, row.count), html("small", {}, row.ratio));
      else fill(figure, i === rows.length && html("small", { class: "pulse" }, "searching"));
    });
  }

  show([]);
  return { element, show };
}
