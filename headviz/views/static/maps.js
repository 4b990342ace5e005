// One head's weights, as a heatmap or as lines.

import {
  ARROWS,
  balanced,
  claim,
  clamp,
  colourBar,
  fill,
  h,
  painter,
  placeOn,
  range,
  stepFor,
  unpack,
  widest,
} from "./tools.js";

const PITCH = 7.5; // the fewest pixels in which a token can be labelled
const SCROLLED = 80; // the most tokens that keep all their labels by scrolling

// The window on an axis, `factor` times as long and moved `by` some tokens.
function windowOn({ start, tokens, total }, factor, by) {
  const length = clamp(Math.round(tokens.length * factor), Math.min(3, total), total);
  const first = clamp(Math.round(start + (tokens.length - length) / 2 + by), 0, total - length);
  return [first, first + length];
}

// What the `zoom` trait should become.
export function zoomed({ rows, columns }, factor, [down, across] = [0, 0]) {
  const zoom = [...windowOn(rows, factor, down), ...windowOn(columns, factor, across)];
  return zoom[1] - zoom[0] === rows.total && zoom[3] - zoom[2] === columns.total ? null : zoom;
}

// The arrow keys move a (row, column) position, and `point` is told of it. At an edge, they move the zoom.
function keyboard(node, panel, { root, send }, point) {
  const limits = [panel.rows.tokens.length, panel.columns.tokens.length];
  root.at = (root.at ?? [0, 0]).map((index, axis) => Math.min(index, limits[axis] - 1));
  Object.assign(node, { tabIndex: 0, onblur: () => point(), onmouseleave: () => point() });
  node.onkeydown = (event) => {
    const move = ARROWS[event.key];
    const factor = { "+": 0.5, "=": 0.5, "-": 2 }[event.key];
    if (!move && (!factor || event.ctrlKey || event.metaKey)) return;
    claim(event);
    if (factor) return send({ zoom: zoomed(panel, factor) });
    const next = root.at.map((index, axis) => index + move[axis]);
    root.at = next.map((index, axis) => clamp(index, 0, limits[axis] - 1));
    if (`${next}` !== `${root.at}`)
      send({
        zoom: zoomed(
          panel,
          1,
          move.map((step, axis) => step * Math.ceil(limits[axis] / 4)),
        ),
      });
    point(...root.at);
    node.querySelector(".hv-cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
}

// Dragging zooms to a box or, with Shift, moves the zoom. A double click shows the whole map.
function draggable(field, panel, send, at, outline) {
  let from = null;
  field.onmousedown = (event) => {
    if (event.shiftKey) claim(event);
  };
  field.onpointerdown = (event) => {
    from = event.button || event.pointerType === "touch" ? null : at(event);
    if (from) field.setPointerCapture(event.pointerId);
  };
  const span = (event) =>
    at(event).flatMap((index, axis) => [Math.min(index, from[axis]), Math.max(index, from[axis]) + 1]);
  field.onpointermove = (event) => from && !event.shiftKey && outline(span(event));
  field.onpointerup = (event) => {
    if (!from) return;
    const [top, bottom, left, right] = span(event);
    const [down, across] = [panel.rows.start, panel.columns.start];
    if (event.shiftKey)
      send({
        zoom: zoomed(
          panel,
          1,
          at(event).map((index, axis) => from[axis] - index),
        ),
      });
    else if ((bottom - top) * (right - left) > 3)
      send({ zoom: [down + top, down + bottom, across + left, across + right] });
    from = null;
  };
  field.ondblclick = () => send({ zoom: null });
}

// The size of a cell. It may be wider than tall, so that the map uses its space.
// With `whole`, all columns are in view, since a prompt's first token matters as much as its last.
function pitches([n, m], width, height, whole) {
  const boxed = height < Infinity;
  const fit = (count, room) => (boxed && count <= SCROLLED && room / count < PITCH ? 9 : room / count);
  const tall = boxed ? fit(n, height) : clamp(width / m, n > SCROLLED ? 0 : 11, 24);
  const across = width - (boxed && n * tall > height + 1 ? 14 : 0);
  const wide = whole ? across / m : fit(m, across);
  return [Math.min(tall, 44, Math.max(2.5 * wide, 14)), Math.min(wide, 60, Math.max(2.2 * Math.min(tall, 44), 14))];
}

// The mark for the space before a word is small and pale.
const SPACED = /^[▁Ġ]./u;
const lettering = (token, tag) => (SPACED.test(token) ? [h(`${tag}.space`, {}, token[0]), token.slice(1)] : token);
const widestToken = ({ tokens }, size, box) =>
  widest(
    tokens.map((token) => (SPACED.test(token) ? `n${token.slice(1)}` : token)),
    size,
    box,
  );

function tokenLabels({ tokens, roles }, pitch, side) {
  const step = pitch >= PITCH ? 1 : stepFor(11 / pitch);
  const size = step > 1 ? 10 : Math.min(12, pitch);
  return tokens.map((token, i) =>
    i % step
      ? null
      : h(
          `span.${roles[i]}`,
          { style: `${side}:${(i + 0.5) * pitch - size * 0.6}px;font-size:${size}px`, title: token },
          lettering(token, "i"),
        ),
  );
}

// `say` is told of the (query, key) that is pointed at.
function heatmap(panel, chart, box, weights, say) {
  const { rows, columns } = panel;
  const shape = [rows.tokens.length, columns.tokens.length];
  const font = clamp(Math.min(box.height / shape[0], box.width / shape[1]), 10, 12);
  const left = Math.min(widestToken(rows, font, box), box.width / 3.5) + 6;
  const above = columns.parts.length ? 16 : 5;
  const cellAbove = (room) =>
    pitches(shape, box.width - left - 18, box.height - room - above - 4, columns.parts.length > 0);
  const [, roomy] = cellAbove(20);
  const longest = widestToken(columns, clamp(roomy, 9, 12), box);
  const level = longest <= roomy; // whether the columns' labels fit without being turned
  const below = level ? 20 : Math.min(longest, 84, box.height / 3.5) + 6;
  const [tall, wide] = cellAbove(below);
  const [height, width] = [tall * shape[0], wide * shape[1]];
  const labels = [tokenLabels(rows, tall, "top"), tokenLabels(columns, wide, "left")];
  const canvas = painter(chart.scale, box)(
    weights,
    panel.weights.shape,
    [height, width].map((pixels) => pixels * devicePixelRatio),
  );
  const cursor = h("div.cursor", { hidden: "" });
  const rules = [
    rows.parts.slice(1).map(([, start]) => h("i.rule", { style: `top:${start * tall}px;width:100%` })),
    columns.parts.slice(1).map(([, start]) => h("i.rule", { style: `left:${start * wide}px;height:100%` })),
  ];
  const field = h("div.field", { style: `width:${width}px;height:${height}px` }, canvas, rules, cursor);
  const outline = ([top, bottom, first, last]) => {
    cursor.style.cssText = `top:${top * tall}px;height:${(bottom - top) * tall}px;left:${first * wide}px;width:${(last - first) * wide}px`;
  };
  function point(...at) {
    for (const axis of [0, 1])
      for (const [i, label] of labels[axis].entries()) label?.classList.toggle("hv-lit", i === at[axis]);
    cursor.hidden = !at.length;
    outline(at.flatMap((index) => [index, index + 1]));
    say(...at);
  }
  const at = (event) => {
    const { top, left: start } = field.getBoundingClientRect();
    return [(event.clientY - top) / tall, (event.clientX - start) / wide].map((x, axis) =>
      clamp(Math.floor(x), 0, shape[axis] - 1),
    );
  };
  field.onmousemove = (event) => event.buttons || point(...at(event));
  keyboard(field, panel, box, point);
  draggable(field, panel, box.send, at, outline);
  const hidden = [height + below + above > box.height, width + left > box.width];
  const parts = columns.parts.map(([name, start, end]) =>
    h(
      "span",
      { style: `left:${start * wide}px;width:${(end - start) * wide - 1}px`, title: name },
      widest([name], 10, box) < (end - start) * wide ? name : "",
    ),
  );
  return h(
    "div.heat.scroll",
    {
      style: `grid-template:${above}px auto ${below}px/14px ${left}px auto;max-height:${Math.min(box.height, 1e5)}px`,
      "data-from-end": rows.parts.length ? "" : null, // a prompt's sentence and its translation come last
    },
    h("div.parts", {}, parts),
    h("span.kind", { style: `max-height:${Math.min(height + below, box.height)}px` }, rows.label),
    h("div.rows", {}, labels[0]),
    field,
    h(level ? "div.columns.level" : "div.columns", {}, labels[1]),
    (hidden[0] || hidden[1]) && h("span.more", {}, hidden[0] ? "scroll ↕" : "scroll ↔"),
  );
}

// Queries on the left, keys on the right, and a line for each weight.
function lines(panel, chart, box, weights, say) {
  const [n, m] = [panel.rows.tokens.length, panel.columns.tokens.length];
  const [rows, columns] = panel.weights.shape;
  const width = Math.min(560, box.width - 16);
  const pitch = clamp((box.height - 8) / Math.max(n, m), 12, 28);
  const left = Math.min(widestToken(panel.rows, 12, box), width / 3) + 12;
  const right = width - Math.min(widestToken(panel.columns, 12, box), width / 3) - 12;
  const y = (i) => (i + 0.5) * pitch;
  const drawn = h("g", { stroke: chart.scale.colours[+box.dark].at(-1) });
  const words = ({ tokens, roles }, x, anchor, pick) =>
    tokens.map((token, i) =>
      h(
        `text.${roles[i]}`,
        { x, y: y(i) + 4, "text-anchor": anchor, onmouseenter: () => pick(i), onmouseleave: () => point() },
        lettering(token, "tspan"),
      ),
    );
  const queries = words(panel.rows, left - 6, "end", (i) => point(i));
  const keys = words(panel.columns, right + 6, "start", (j) => point(undefined, j));
  function point(row, column) {
    const links = [];
    weights.forEach((weight, k) => {
      const [i, j] = [Math.ceil((Math.floor(k / columns) * n) / rows), Math.ceil(((k % columns) * m) / columns)];
      if (weight >= chart.faintest && (row ?? i) === i && (column ?? j) === j) links.push({ i, j, weight });
    });
    drawn.replaceChildren();
    for (const { i, j, weight } of links)
      drawn.append(
        h("line", { x1: left, y1: y(i), x2: right, y2: y(j), opacity: placeOn(chart.scale, weight).toFixed(2) }),
      );
    for (const [i, label] of queries.entries()) label.classList.toggle("hv-lit", i === row);
    for (const [j, label] of keys.entries()) label.classList.toggle("hv-lit", j === column);
    const best = (row ?? column) == null ? null : links.reduce((a, b) => (a?.weight > b.weight ? a : b), null);
    say(best?.i, best?.j);
  }
  const node = h(
    "div.lines.scroll",
    { style: `max-height:${Math.min(box.height, 1e5)}px` },
    h("svg", { width, height: y(Math.max(n, m) - 0.5) }, drawn, queries, keys),
  );
  keyboard(node, panel, box, (i) => point(i));
  point();
  return node;
}

// The maps side by side, above a readout of the weight that is pointed at.
export function maps(chart, box) {
  const count = chart.panels.length;
  const readout = h("span.readout", { "aria-live": "polite", title: chart.caption }, chart.caption);
  const legend = h("div.key", {}, readout, colourBar({ ...chart.scale, label: "weight" }, box));
  const room = box.without(legend);
  const longest = Math.max(...chart.panels.map((panel) => panel.columns.tokens.length));
  const across = balanced(count, room.width / clamp(55 + PITCH * longest, 150, 420));
  const titled = count > 1 || box.height === Infinity;
  const height = Math.max(room.height / Math.ceil(count / across), Math.min(room.height, 220)) - 18 * titled;
  const own = { ...room, width: (room.width - (count > across ? 14 : 0)) / across - 4, height };
  const figures = chart.panels.map((panel) => {
    const weights = unpack(panel.weights);
    const sides = [panel.rows.tokens, panel.columns.tokens];
    const say = (...at) => {
      if (at[0] == null) return fill(readout, chart.caption);
      const { shape, digits } = panel.weights;
      const [i, j] = range(2).map((axis) => Math.floor((at[axis] * shape[axis]) / sides[axis].length));
      const about = weights.length < sides[0].length * sides[1].length ? "at most " : "";
      const [query, key] = range(2).map((axis) => h("bdi", {}, sides[axis][at[axis]]));
      fill(readout, h("b", {}, query, " → ", key, `: ${about}${weights[i * shape[1] + j].toFixed(digits)}`));
    };
    return h(
      "figure",
      { style: `width:${own.width}px` },
      titled && h("figcaption", { dir: "auto", title: panel.title }, panel.title),
      weights.length
        ? (chart.style === "lines" ? lines : heatmap)(panel, chart, own, weights, say)
        : h("p.dim", {}, "No token is left to show."),
    );
  });
  return [h("div.maps.scroll", { "data-head": chart.title }, figures), legend];
}
