// All heads at once: as a grid, as thumbnails or as a table.

import {
  ARROWS,
  balanced,
  claim,
  colourBar,
  colouring,
  fill,
  h,
  headName,
  largest,
  painter,
  range,
  short,
  stepFor,
  unpack,
} from "./tools.js";

const LEFT = 32; // pixels for the kind and the layer numbers
const GAP = 12;

// The number of layers of each kind of head, and the numbers of rows and columns of a panel.
function shapeOf(heads) {
  const kinds = new Map();
  for (const [kind, layer] of heads) kinds.set(kind, Math.max(kinds.get(kind) || 0, layer + 1));
  return {
    kinds,
    down: [...kinds.values()].reduce((a, b) => a + b),
    across: largest(heads.map((head) => head[2])) + 1,
  };
}

// The size of a cell, if `count` panels stand in `columns`. It may be a little wider than tall.
function cellSize({ kinds, down, across }, count, columns, { width, height }, most) {
  const rows = Math.ceil(count / columns);
  const wide = (width - LEFT - GAP * (columns - 1) - 2) / columns / across;
  const tall = Math.min(most, wide * 1.3, (height / rows - 33 - 5 * (kinds.size - 1)) / down);
  const whole = (size) => (size > 8 ? Math.floor(size) : size);
  return { columns, wide: whole(Math.min(wide, 1.8 * tall, 1.3 * most)), tall: whole(tall) };
}

// On a page, panels wrap before their cells get small. In a box, they stand so that the cells are largest.
function arrange(shape, count, box, most) {
  if (box.height === Infinity) {
    const least = shape.across * (shape.down * shape.across > 300 ? 6 : 11) + GAP;
    return cellSize(shape, count, balanced(count, (box.width - LEFT) / least), box, Math.min(most, 18));
  }
  const sizes = range(count).map((i) => cellSize(shape, count, i + 1, box, most));
  return sizes.reduce((a, b) => (Math.min(b.wide, b.tall) >= Math.min(a.wide, a.tall) ? b : a));
}

// One panel, with layers down and heads across. `make` gives the cell at a place in `heads`.
function framed(heads, shape, size, title, numbered, make) {
  const numbers = (count, pitch, need) => range(count).map((i) => h("span", {}, i % stepFor(need / pitch) ? "" : i));
  const blocks = [...shape.kinds].map(([kind, layers]) => {
    const cells = heads.map((head, place) => {
      if (head[0] !== kind) return null;
      const cell = make(place);
      cell.dataset.place = place;
      cell.style.gridArea = `${head[1] + 1}/${head[2] + 1}`;
      return cell;
    });
    const name = layers * size.tall > 5.2 * kind.length ? kind : kind.slice(0, 3);
    return [
      h("div.layers", {}, numbered && [h("span.kind", {}, name), h("div", {}, numbers(layers, size.tall, 9.5))]),
      h(
        "div.cells",
        { style: `grid-template:repeat(${layers},var(--tall))/repeat(${shape.across},var(--wide))` },
        cells,
      ),
    ];
  });
  return h(
    "div.frame",
    {
      style: `--wide:${size.wide}px;--tall:${size.tall}px;--left:${numbered ? LEFT : 0}px;--edge:${size.wide > 7 ? 0.5 : 0}px`,
    },
    h("span"),
    title,
    blocks,
    h("span"),
    h("div.numbers", {}, numbers(shape.across, size.wide, shape.across > 10 ? 14 : 9)),
  );
}

// Shows which head is selected and which are edited, without drawing again.
export function mark(root, marks = { edits: {} }) {
  root.marks = marks;
  for (const node of root.querySelectorAll("[data-place]")) {
    const on = +node.dataset.place === marks.head;
    const edit = marks.edits[node.dataset.place];
    node.classList.toggle("hv-on", on);
    node.classList.toggle("hv-here", on && node.dataset.pair === marks.pair);
    if (edit) node.dataset.edit = edit;
    else delete node.dataset.edit;
  }
  for (const node of root.querySelectorAll("[data-title]"))
    node.classList.toggle("hv-on", node.dataset.title === marks.pair);
  const key = root.querySelector(".hv-edit-key");
  const edits = [...new Set(Object.values(marks.edits))];
  if (key)
    fill(
      key,
      edits.map((edit) => h("span", {}, h("i.cell", { "data-edit": edit }), edit)),
    );
}

// A click selects a head. A double click, a click with Shift, or Space switches it off or on.
// `next` gives the place to which an arrow key leads, and Page Up and Page Down go through `pairs`.
function clickable(node, { root, send }, pairs, next) {
  if (!send) return node;
  const choose = (head, asked) => {
    const pair = pairs.includes(asked) ? asked : root.marks.pair;
    mark(root, { ...root.marks, head, pair });
    send({ head, pair });
  };
  node.onmousedown = (event) => {
    if (event.shiftKey) claim(event); // or JupyterLab would select cells
  };
  node.onclick = (event) => {
    const { place, pair, title } = event.target.closest("[data-place],[data-title]")?.dataset ?? {};
    if (place && (event.shiftKey || event.detail === 2)) send({ toggle: +place });
    else if (place || title) choose(place ? +place : root.marks.head, pair ?? title);
  };
  node.onkeydown = (event) => {
    const { head, pair } = root.marks;
    const move = ARROWS[event.key];
    const turn = { PageUp: -1, PageDown: 1 }[event.key];
    if (event.target !== node || !(move || turn || event.key === " ")) return;
    claim(event);
    if (turn) choose(head, pairs.at((pairs.indexOf(pair) + turn) % pairs.length));
    else if (move) choose(next(head, move) ?? head, pair);
    else send({ toggle: head });
    if (move) node.querySelector(".hv-here")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  return Object.assign(node, { tabIndex: 0, role: "group", ariaLabel: "Heads. Arrow keys select one." });
}

const neighbour =
  (heads) =>
  (place, [down, across]) => {
    let next = place + down + across;
    while (down && heads[next] && heads[next][2] !== heads[place][2]) next += down;
    return heads[next] ? next : null;
  };

function headsKey(scales, meanings, box) {
  const samples = Object.entries(meanings).map(([name, meaning]) => h("span", {}, h(`i.cell.${name}`), meaning));
  return h(
    "div.key",
    {},
    h("span", {}, "layers ↓ heads →"),
    samples,
    h("span.edit-key"),
    scales.map((scale) => colourBar(scale, box)),
  );
}

// A panel that is too small to click in, as one picture.
function miniature(heads, shape, panel, colour, width) {
  const canvas = h("canvas", { width: shape.across, height: shape.down });
  const context = canvas.getContext("2d");
  const kinds = [...shape.kinds];
  heads.forEach(([kind, layer, index], place) => {
    if (panel.values[place] == null) return;
    const above = kinds
      .slice(
        0,
        kinds.findIndex(([each]) => each === kind),
      )
      .reduce((sum, [, layers]) => sum + layers, 0);
    context.fillStyle = `rgb(${colour(panel.values[place])})`;
    context.fillRect(index, above + layer, 1, 1);
  });
  return h(
    "div.miniature",
    { "data-title": panel.pair, title: panel.title, style: `width:${width}px` },
    canvas,
    h("div", {}, panel.title),
  );
}

// A grid of colours for each pair. Where they do not all fit, one is large and the others are miniatures.
export function grid({ heads, panels, scales, key }, box) {
  const shape = shapeOf(heads);
  const colours = scales.map((scale) => colouring(scale, box));
  const difference = panels.find((panel) => panel.pair == null);
  const legend = headsKey(scales, key, box);
  let room = box.without(legend);
  let size = arrange(shape, panels.length, room, 26);
  let shown = panels;
  let strip = null;
  if (box.height < Infinity && panels.length > 1 && Math.min(size.wide, size.tall) < 7) {
    const width = Math.min(40, box.width / Math.min(panels.length, 10) - 3);
    shown = [difference ?? panels.find((panel) => panel.pair === box.root.marks.pair)];
    strip = h(
      "div.miniatures",
      {},
      panels.map((panel) => miniature(heads, shape, panel, colours[panel.scale], width)),
    );
    room = room.without(strip);
    size = arrange(shape, 1, room, 26);
  }
  const frames = shown.map((panel, i) => {
    const flags = Object.entries(panel.flags).map(([flag, places]) => [flag, new Set(places)]);
    const title = h("div.pair", { "data-title": panel.pair, title: panel.title }, panel.title);
    return framed(heads, shape, size, title, i % size.columns === 0, (place) => {
      const value = panel.values[place];
      const classes = value == null ? ["blank"] : flags.filter(([, places]) => places.has(place)).map(([flag]) => flag);
      return h(["div.cell", ...classes].join("."), {
        "data-pair": panel.pair,
        title: `${panel.title} ${headName(heads[place])}: ${value == null ? key.blank : short(value)}`.trim(),
        style: value == null ? null : `background-color:rgb(${colours[panel.scale](value)})`,
      });
    });
  });
  const body = h(
    "div.overview",
    {},
    h("div.frames", { style: `grid-template-columns:repeat(${size.columns},auto)` }, frames),
    strip,
  );
  // In a difference, a click leaves the pair as it is, so that the panels stay where they are.
  const pairs = difference ? [panels[0].pair] : panels.map((panel) => panel.pair);
  return [clickable(body, box, pairs, neighbour(heads)), legend];
}

// Every head's map, small.
export function thumbnails({ heads, images, pair, scale }, box) {
  const shape = shapeOf(heads);
  const legend = headsKey([scale], {}, box);
  const room = box.without(legend);
  const size = arrange(shape, 1, { width: room.width - 12, height: Math.max(room.height, 20 * shape.down + 45) }, 64);
  const picture = painter(scale, box);
  const most = [size.tall - 1, size.wide - 1].map((pixels) => pixels * devicePixelRatio);
  const frame = framed(heads, shape, size, h("span"), true, (place) =>
    h(
      "div.cell",
      { "data-pair": pair, title: headName(heads[place]) },
      picture(unpack(images[place]), images[place].shape, most),
    ),
  );
  return [clickable(h("div.overview.scroll", {}, h("div.frames", {}, frame)), box, [pair], neighbour(heads)), legend];
}

// A row for each head. A click on a column's name asks for it to be sorted.
export function table({ title, columns, rows, places, sort }, box) {
  const { pair } = box.root.marks;
  const titles = columns.map((name) => {
    const falling = sort?.[0] === name ? sort[1] : null;
    const order = { true: ["descending", " ↓"], false: ["ascending", " ↑"] }[falling] ?? [];
    const onclick = () => box.send({ sort: [name, !falling] });
    return h(
      "th",
      { "aria-sort": order[0] },
      h("button", { onclick }, name === "head" && title ? `head, ${title}` : name, order[1]),
    );
  });
  const body = rows.map((row, i) =>
    h(
      "tr",
      { "data-place": places[i], "data-pair": pair },
      row.map((text) => h("td", {}, text)),
    ),
  );
  const node = h("div.table.scroll", {}, h("table", {}, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, body)));
  return clickable(node, box, [pair], (place, [down]) => places[places.indexOf(place) + down]);
}
