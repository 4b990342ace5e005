// One head's weights, as a heatmap or as lines.

import { ARROWS, claim, h, INK, picture, unpack, widthOf } from "./tools.js";

// The arrow keys move a (row, column) position within `limits`, and `point` is told of it.
function keyboard(node, limits, point) {
  const at = [0, 0];
  Object.assign(node, { tabIndex: 0, onblur: () => point(), onmouseleave: () => point() });
  node.dataset.lmSuppressShortcuts = true;
  node.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    claim(event);
    ARROWS[event.key].forEach((step, axis) => {
      at[axis] = Math.max(0, Math.min(limits[axis] - 1, at[axis] + step));
    });
    point(...at);
  };
}

// `say` is told of the (query, key) that is pointed at.
function heatmap(item, weights, room, say) {
  const [n, m] = item.weights.shape;
  const size = Math.min(
    Math.max(21, Math.min(30, 250 / n)),
    Math.max((room - 100) / m, Math.min(13, 400 / m)),
    480 / n,
  );
  const cell = size >= 1 ? Math.floor(size) : size;
  const step = Math.ceil(12 / cell);
  const span = step * cell;
  const labels = (tokens, roles, side) =>
    tokens.flatMap((token, i) =>
      i % step
        ? []
        : h(
            `span.${roles[i]}`,
            { style: `${side}:${span}px;line-height:${step > 1 ? 12 : span}px`, title: token },
            /^▁./u.test(token) ? [h("i.space", {}, "▁"), token.slice(1)] : token,
          ),
    );
  const rows = labels(item.queries, item.query_roles, "height");
  const columns = labels(item.keys, item.key_roles, "width");
  const cursor = h("div.cursor", { style: `width:${cell}px;height:${cell}px` });
  const field = h("div.field", { style: `width:${m * cell}px;height:${n * cell}px` }, picture(weights, [n, m]), cursor);
  function point(i, j) {
    for (const [k, label] of rows.entries()) label.classList.toggle("hv-lit", k * step === i);
    for (const [k, label] of columns.entries()) label.classList.toggle("hv-lit", k * step === j);
    Object.assign(cursor.style, { display: i == null ? "none" : "block", top: `${i * cell}px`, left: `${j * cell}px` });
    say(i, j);
  }
  field.onmousemove = (event) => {
    const box = field.getBoundingClientRect();
    const index = (x, count) => Math.max(0, Math.min(count - 1, Math.floor(x / cell)));
    point(index(event.clientY - box.top, n), index(event.clientX - box.left, m));
  };
  keyboard(field, [n, m], point);
  return h("div.heat.scroll", {}, h("div.rows", {}, rows), field, h("div.columns", {}, columns));
}

// Queries on the left, keys on the right, and a line for each weight.
function lines(item, weights, room, say) {
  const [n, m] = item.weights.shape;
  const width = Math.min(420, room);
  const left = 0.3 * width;
  const right = 0.7 * width;
  const y = (i) => 12 + 19 * i;
  const drawn = h("g");
  const figures = h("g");
  const words = (tokens, roles, x, anchor, pick) =>
    tokens.map((token, i) =>
      h(
        `text.${roles[i]}`,
        { x, y: y(i) + 4, "text-anchor": anchor, onmouseenter: () => pick(i), onmouseleave: () => point() },
        token,
      ),
    );
  const best = (count, weight) => [...Array(count).keys()].reduce((a, b) => (weight(b) > weight(a) ? b : a));
  const queries = words(item.queries, item.query_roles, left - 6, "end", (i) => point(i));
  const keys = words(item.keys, item.key_roles, right + 6, "start", (j) => point(undefined, j));
  function point(row, column) {
    const links = [];
    const notes = [];
    const least = n * m > 20000 && row == null && column == null ? 0.1 : 0.02;
    weights.forEach((weight, k) => {
      const i = Math.floor(k / m);
      const j = k % m;
      if (weight < least || (row ?? i) !== i || (column ?? j) !== j) return;
      links.push(h("line", { x1: left, y1: y(i), x2: right, y2: y(j), opacity: (weight ** INK).toFixed(2) }));
      if (row != null || column != null)
        notes.push(
          h(
            "text.lit",
            {
              x: row == null ? left + 3 : right - 3,
              y: y(row == null ? i : j) - 3,
              "text-anchor": row == null ? "start" : "end",
            },
            weight.toFixed(2),
          ),
        );
    });
    drawn.replaceChildren(...links);
    figures.replaceChildren(...notes);
    for (const [i, label] of queries.entries()) label.classList.toggle("hv-lit", i === row);
    for (const [j, label] of keys.entries()) label.classList.toggle("hv-lit", j === column);
    if (row == null && column == null) say();
    else say(row ?? best(n, (i) => weights[i * m + column]), column ?? best(m, (j) => weights[row * m + j]));
  }
  const node = h(
    "div.lines.scroll",
    { style: "max-height:480px" },
    h("svg", { width, height: y(Math.max(n, m) - 0.5) }, drawn, figures, queries, keys),
  );
  keyboard(node, [n, 1], (i) => point(i));
  point();
  return node;
}

// The maps side by side, above a readout of the weight that is pointed at.
export function maps(root, { head, items, style, axes }) {
  const room = items.length > 1 ? Math.max(240, widthOf(root) / Math.min(items.length, 3) - 24) : widthOf(root);
  const idle = style === "lines" ? `left: ${axes[0]} · right: ${axes[1]}` : `rows: ${axes[0]} · columns: ${axes[1]}`;
  const readout = h("span.dim.readout", { "aria-live": "polite" }, idle);
  const figures = items.map((item) => {
    const weights = unpack(item.weights);
    const say = (i, j) =>
      readout.replaceChildren(
        ...(i == null
          ? [idle]
          : [
              h("bdi", {}, item.queries[i]),
              " → ",
              h("bdi", {}, item.keys[j]),
              `: ${weights[i * item.keys.length + j].toFixed(3)}`,
            ]),
      );
    return h(
      "figure",
      {},
      h("figcaption", { dir: "auto", style: `max-width:${room}px` }, item.title),
      weights.length
        ? (style === "lines" ? lines : heatmap)(item, weights, room, say)
        : h("p.dim", {}, "No token is left to show."),
    );
  });
  const ramp = picture(
    Float32Array.from({ length: 50 }, (_, i) => i / 49),
    [1, 50],
  );
  ramp.style.cssText = "width:70px;height:7px;margin:0 4px";
  return [
    h("div.maps", { "data-head": head }, figures),
    h("div.row", {}, readout, h("span.dim", {}, "weight 0", ramp, "1")),
  ];
}
