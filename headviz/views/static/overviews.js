// All heads at once: as a grid, as thumbnails or as a table.

import { ARROWS, claim, h, headName, mark, picture, short, unpack, widthOf } from "./tools.js";

// A value's colour on a scale: warm for heads that matter more, and cool for less.
function colour(value, { ends: [low, high], centred, sign }) {
  const share = centred ? (sign * value) / high : (value - low) / (high - low);
  return `color-mix(in oklab, var(${share < 0 ? "--cool" : "--warm"}) ${Math.abs(100 * share).toFixed(1)}%, var(--zero))`;
}

function legend(scale) {
  if (!scale) return h("div");
  const [low, high] = scale.ends;
  const stops = [high, (low + high) / 2, low].map((value) => colour(value, scale));
  return h(
    "div.legend",
    {},
    h("i", { style: `background:linear-gradient(in oklab,${stops})` }),
    h("div", {}, h("span", {}, short(high, 2)), h("span", {}, short(low, 2))),
  );
}

// The number of layers of each kind of head.
function layersOf(heads) {
  const kinds = new Map();
  for (const [kind, layer] of heads) kinds.set(kind, Math.max(kinds.get(kind) || 0, layer + 1));
  return kinds;
}

// The heads of one kind, with layers down and heads across. `make` gives the cell at a place in `heads`.
function cells(heads, kind, size, make) {
  const made = heads.map((head, place) => {
    if (head[0] !== kind) return null;
    const cell = make(place);
    cell.dataset.place = place;
    cell.style.gridArea = `${head[1] + 1} / ${head[2] + 1}`;
    return cell;
  });
  return h("div.cells", { style: `grid-auto-columns:${size}px;grid-auto-rows:${size}px` }, made);
}

// A click selects a head. A double click, a click with Shift, or Space switches it off or on.
// The arrow keys move through layers and heads, and Page Up and Page Down through the pairs.
function clickable(node, root, heads, pairs, send) {
  const choose = (place, pair) => {
    mark(root, { ...root.marks, head: place, pair });
    send({ select: place, pair });
  };
  const at = (event) => event.target.closest("[data-place]")?.dataset;
  node.onmousedown = (event) => {
    if (event.shiftKey) claim(event);
  }; // or JupyterLab would select cells
  node.onclick = (event) => {
    const found = at(event);
    if (found && (event.shiftKey || event.detail === 2)) send({ toggle: +found.place });
    else if (found) choose(+found.place, found.pair);
  };
  node.onkeydown = (event) => {
    const { head, pair } = root.marks;
    const move = ARROWS[event.key];
    const turn = { PageUp: -1, PageDown: 1 }[event.key];
    if (event.target !== node || !(move || turn || event.key === " ")) return;
    claim(event);
    if (turn) return choose(head, pairs.at((pairs.indexOf(pair) + turn) % pairs.length));
    if (!move) return send({ toggle: head });
    let next = head + move[0] + move[1];
    while (move[0] && !node.querySelector("table") && heads[next] && heads[next][2] !== heads[head][2]) next += move[0];
    if (heads[next]) choose(next, pair);
  };
  Object.assign(node, {
    tabIndex: 0,
    role: "group",
    ariaLabel: "Heads. Arrow keys select one, and Space switches it off.",
  });
  node.dataset.lmSuppressShortcuts = true;
  return node;
}

// One grid of colours for each pair and kind of head.
export function grid(root, { heads, panels, label }, send) {
  const kinds = layersOf(heads);
  const across = Math.max(...heads.map((head) => head[2])) + 1;
  const down = [...kinds.values()].reduce((a, b) => a + b);
  const keyed = panels.map((_, i) => i === panels.length - 1 || !!panels[i + 1].apart);
  const room = widthOf(root) - 20 - 50 * keyed.filter(Boolean).length - 11 * panels.length;
  const size = Math.max(6, Math.min(22, Math.floor(2 * Math.min(room / panels.length / across, 270 / down)) / 2 - 1));
  const parts = [
    h("div"),
    ...panels.flatMap((panel, i) => [
      h(
        "div.pair",
        { "data-title": panel.apart ? null : panel.pair, onclick: () => send({ pair: panel.pair }) },
        panel.title,
      ),
      keyed[i] && h("div"),
    ]),
  ];
  for (const kind of kinds.keys())
    parts.push(
      h("div.kind", {}, kind),
      ...panels.flatMap((panel, i) => [
        cells(heads, kind, size, (place) => {
          const value = panel.values[place];
          const special = panel.marked.includes(place) ? ".specific" : "";
          return h(`div.cell${value == null ? ".none" : special}`, {
            "data-pair": panel.pair,
            title: `${panel.title} ${headName(heads[place])}: ${short(value)}`.trim(),
            style: value == null ? null : `background:${colour(value, panel.scales[kind])}`,
          });
        }),
        keyed[i] && legend(panel.scales[kind]),
      ]),
    );
  const columns = 1 + panels.length + keyed.filter(Boolean).length;
  const body = h("div.overview.scroll", { style: `grid-template-columns:repeat(${columns},auto)` }, parts);
  const dots = panels.some((panel) => panel.marked.length);
  return [
    h(
      "div.row",
      {},
      h("b", {}, label),
      h(
        "span.dim",
        {},
        dots && [h("i.dot"), " specific to its pair · "],
        `layers down, heads across${root.live ? " · double-click to switch off" : ""}`,
      ),
    ),
    clickable(body, root, heads, [...new Set(panels.map((panel) => panel.pair))], send),
  ];
}

// Every head's map, small.
export function thumbnails(root, { heads, images, pair }, send) {
  const across = Math.max(...heads.map((head) => head[2])) + 1;
  const size = Math.min(64, Math.floor((widthOf(root) - 40) / across) - 1);
  const parts = [...layersOf(heads).keys()].flatMap((kind) => [
    h("div.kind", {}, kind),
    cells(heads, kind, size, (place) =>
      h(
        "div.cell",
        { "data-pair": pair, title: headName(heads[place]) },
        picture(unpack(images[place]), images[place].shape),
      ),
    ),
  ]);
  return clickable(
    h("div.overview.scroll", { style: "grid-template-columns:auto auto" }, parts),
    root,
    heads,
    [pair],
    send,
  );
}

// A row for each head, which can be sorted by any column.
export function table(root, { heads, columns, pair }, send) {
  const all = [["head", heads.map((_, place) => place)], ...columns];
  const rows = heads.map((head, place) =>
    h(
      "tr",
      { "data-place": place, "data-pair": pair },
      h("td", {}, headName(head)),
      columns.map(([, values]) => h("td", {}, short(values[place]))),
    ),
  );
  const body = h("tbody");
  const titles = all.map(([name], i) => h("th", {}, h("button", { onclick: () => sortBy(i) }, name, h("span"))));
  function sortBy(column) {
    root.sorted = [column, root.sorted?.[0] === column ? -root.sorted[1] : -1];
    sort(root.sorted);
  }
  function sort([by, way]) {
    const values = all[by][1];
    const missing = (place) => values[place] == null || values[place] === "";
    const order = [...rows.keys()].sort(
      (a, b) => missing(a) - missing(b) || way * ((values[a] > values[b]) - (values[a] < values[b])),
    );
    body.replaceChildren(...order.map((place) => rows[place]));
    titles.forEach((title, i) => {
      title.ariaSort = i !== by ? null : way > 0 ? "ascending" : "descending";
      title.querySelector("span").textContent = i !== by ? "" : way > 0 ? " ↑" : " ↓";
    });
  }
  sort(root.sorted || [0, 1]);
  return clickable(
    h("div.table.scroll", {}, h("table", {}, h("thead", {}, h("tr", {}, titles)), body)),
    root,
    heads,
    [pair],
    send,
  );
}
