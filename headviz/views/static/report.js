// The report's entry point: its figures, and three linked panels, drawn from the JSON in the page.

import { mark } from "./heads.js";
import { draw } from "./panels.js";
import { fill, h, headName } from "./tools.js";

const data = JSON.parse(document.getElementById("data").textContent);
const state = { ...data.start, edits: {} };
const byId = (id) => document.getElementById(id);
const [overview, menu] = [byId("overview"), byId("metric")];
const darkScreen = matchMedia("(prefers-color-scheme: dark)");
const look = { dark: false, send };

// The file has each chart of a head once, with a row of numbers for every head.
function cardOfHead() {
  const own = (trace) =>
    Object.fromEntries(["y", "low", "high", "hollow"].map((name) => [name, trace[name]?.[state.head]]));
  const profile = data.profiles[menu.value];
  const charts = [{ ...profile, traces: profile.traces.map((trace) => ({ ...trace, ...own(trace) })) }];
  return { type: "Card", notes: data.notes[state.pair][state.head], charts };
}

function send({ head = state.head, pair = state.pair }) {
  Object.assign(state, { head, pair });
  const weights = data.weights[pair][head];
  const chart = data.maps[pair][data.heads[head][0]];
  const title = headName(data.heads[head]);
  mark(overview, state);
  fill(byId("head"), title);
  byId("card").marks = state;
  draw(byId("card"), cardOfHead(), look);
  fill(byId("card-caption"), data.profiles[menu.value].caption);
  if (weights) draw(byId("map"), { ...chart, title, panels: [{ ...chart.panels[0], weights }] }, look);
  else fill(byId("map"), h("p.dim", {}, "To keep this file small, it has maps only of the more important heads."));
}

function drawOverview() {
  const grid = data.grids[menu.value];
  overview.marks = state;
  draw(overview, grid, look);
  fill(byId("overview-caption"), `${grid.title}. ${grid.caption}`);
  send({});
}

function drawAll(printing = false) {
  look.dark = darkScreen.matches && !printing;
  document.body.classList.toggle("hv-dark", look.dark);
  document.body.classList.toggle("hv-printing", printing);
  for (const node of document.querySelectorAll("[data-chart]"))
    draw(node, data.charts[node.dataset.chart], { dark: look.dark });
  drawOverview();
}

let width = overview.clientWidth;
new ResizeObserver(() => {
  if (overview.clientWidth !== width) drawAll(document.body.classList.contains("hv-printing"));
  width = overview.clientWidth;
}).observe(document.documentElement);
menu.onchange = drawOverview;
darkScreen.onchange = () => drawAll(document.body.classList.contains("hv-printing"));
window.onbeforeprint = () => drawAll(true);
window.onafterprint = () => drawAll();
drawAll();
