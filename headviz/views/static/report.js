// The report's entry point: three linked panels, drawn from the JSON in the page.

import { draw, whenResized } from "./panels.js";
import { mark } from "./tools.js";

const data = JSON.parse(document.getElementById("data").textContent);
const state = { ...data.start, masked: [] };
const [overview, map, details, menu] = ["overview", "map", "card", "metric"].map((id) => document.getElementById(id));

function send({ select, pair }) {
  Object.assign(state, { head: select ?? state.head, pair: pair ?? state.pair });
  mark(overview, state);
  draw(map, data.maps[state.pair][state.head], send);
  draw(details, data.cards[state.pair][state.head], send);
}
const redraw = () => {
  draw(overview, data.grids[menu.value], send);
  send({});
};
menu.onchange = redraw;
redraw();
whenResized(overview, redraw);
