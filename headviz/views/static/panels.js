// Drawing any chart from its description.

import { grid, mark, table, thumbnails } from "./heads.js";
import { maps } from "./maps.js";
import { curves, intervals, matrices, passage } from "./plots.js";
import { clamp, fill, h } from "./tools.js";

// One head's role and numbers. Its charts stand side by side where there is room.
function card({ notes, charts }, box) {
  const width = box.width > 290 ? (box.width - 16 * (charts.length - 1)) / charts.length : box.width;
  const profile = (chart) =>
    h(
      "div.profile",
      { style: `width:${Math.floor(width) - 1}px`, title: `${chart.title} (${chart.axis}). ${chart.caption}` },
      h("div", {}, h("b", {}, chart.title), h("span.dim", {}, ` ${chart.axis}`)),
      intervals(chart, { ...box, width: Math.floor(width) - 1 }),
    );
  return [
    h("div.profiles", {}, charts.map(profile)),
    h(
      "div.chips",
      {},
      notes.map((text) => h("span.chip", {}, text)),
    ),
  ];
}

// The translations, beside or above the pruning curve.
function outcome({ passage: text, curve }, box) {
  const beside = box.width > 480;
  const untouched = !curve && !text.caption && !Object.keys(box.root.marks.edits).length;
  const hint = untouched && h("p.dim", {}, "Drag the slider, or double-click a head, to see what changes.");
  const words = h("div", {}, passage(text, box), hint);
  const height = beside ? box.height - 32 : box.without(words).height - 4;
  const room = { ...box, width: beside ? 190 : box.width - 135, height: clamp(height, 90, 170) };
  return h(beside ? "div.outcome.beside" : "div.outcome", {}, words, curve && h("div.aside", {}, curves(curve, room)));
}

const PAINTERS = {
  HeadGrid: grid,
  Thumbnails: thumbnails,
  TableChart: table,
  MapChart: maps,
  LineChart: curves,
  IntervalChart: intervals,
  MatrixChart: matrices,
  Card: card,
  Outcome: outcome,
};

// Draws into `root`, at its width and, if it is `boxed`, its height. `send` is told of what the user asks for.
// Drawing again keeps the focus, and how far a table or a map was scrolled.
export function draw(root, chart, { send, dark, boxed }) {
  const focused = root.contains(document.activeElement);
  const scrolled = [...root.querySelectorAll(".hv-scroll")].map((node) =>
    root.wasShown && (node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth)
      ? [node.className, node.scrollLeft, node.scrollTop]
      : null,
  );
  const box = {
    root,
    send,
    dark,
    font: getComputedStyle(root).fontFamily,
    width: root.clientWidth || 700,
    height: boxed ? root.clientHeight || 300 : Infinity,
    // The room that is left beside a node, such as a key.
    without(node) {
      if (!boxed) return this;
      root.append(node);
      mark(root, root.marks);
      return { ...this, height: this.height - node.offsetHeight };
    },
  };
  root.wasShown = root.clientWidth > 0;
  root.replaceChildren();
  fill(root, chart && PAINTERS[chart.type](chart, box));
  for (const [i, node] of root.querySelectorAll(".hv-scroll").entries())
    if (scrolled[i]?.[0] === node.className) node.scrollTo(...scrolled[i].slice(1));
    else if ("fromEnd" in node.dataset) node.scrollTo(0, node.scrollHeight);
  if (focused) root.querySelector("[tabindex]")?.focus({ preventScroll: true });
  mark(root, root.marks);
}
