// Curves with their bands, estimates with their intervals, coloured numbers, and shaded words.

import { balanced, clamp, colourBar, colouring, h, linear, roundValues, shaded, short, widest } from "./tools.js";

const inkOf = (trace) => trace.colour ?? "var(--dim)";
const known = (traces) =>
  traces.flatMap((trace) => [trace.y, trace.low, trace.high].flat()).filter((value) => value != null);
const note = (x, y, anchor, text) => h("text.dim", { x, y, "text-anchor": anchor }, text);

function padded(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = 0.05 * (high - low) || 0.5;
  return [low - margin, high + margin];
}

function tracesKey(traces) {
  const named = new Map(traces.filter((trace) => trace.name).map((trace) => [trace.name, trace]));
  const entries = [...named].map(([name, trace]) =>
    h("span", {}, h(`i.sample.as-${trace.style}`, { style: `color:${inkOf(trace)}` }), name),
  );
  return traces.length > 1 && named.size > 0 && h("div.key", {}, entries);
}

function curvePanel({ title, x: across, y: up, traces }, width, height, box) {
  const [low, high] = padded(known(traces));
  const places = traces.flatMap((trace) => [trace.x, trace.x_low, trace.x_high].flat()).filter((each) => each != null);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const scattered = (trace) => trace.style === "points" || trace.style === "joined";
  const top = title ? 18 : 5;
  const ticks = roundValues(low, high, clamp((height - 35) / 18, 4, 5));
  const left =
    20 +
    widest(
      ticks.map(([, label]) => label),
      10,
      box,
    );
  const x = linear(least, most, left + 4, width - 12);
  const y = linear(low, high, height - 27, top);
  const path = (xs, ys) => xs.map((value, i) => `${x(value)},${y(ys[i])}`);
  const band = (trace) =>
    !scattered(trace) &&
    trace.low?.every((value) => value != null) &&
    h("path", {
      d: `M${[...path(trace.x, trace.low), ...path(trace.x, trace.high).reverse()].join("L")}Z`,
      fill: inkOf(trace),
      opacity: 0.16,
    });
  const bar = (trace, xs, ys) =>
    [...xs, ...ys].every((value) => value != null) &&
    h("path", { d: `M${path(xs, ys).join("L")}`, stroke: inkOf(trace) });
  const bars = (trace) =>
    trace.x.map((value, i) => [
      bar(trace, [value, value], [trace.low?.[i], trace.high?.[i]]),
      bar(trace, [trace.x_low?.[i], trace.x_high?.[i]], [trace.y[i], trace.y[i]]),
      trace.labels[i] && note(x(value) + 4, y(trace.y[i]) - 5, "start", trace.labels[i]),
    ]);
  const line = (trace) => [
    trace.style !== "points" &&
      h("path", {
        d: `M${path(trace.x, trace.y).join("L")}`,
        fill: "none",
        stroke: inkOf(trace),
        "stroke-width": 1.5,
        "stroke-dasharray": trace.style === "dashed" ? "4 3" : null,
      }),
    trace.style !== "dashed" &&
      trace.x.map((value, i) =>
        h(`circle.as-${trace.style}`, {
          cx: x(value),
          cy: y(trace.y[i]),
          r: trace.style === "points" ? 4.5 : 2.3,
          fill: inkOf(trace),
        }),
      ),
  ];
  return h(
    "svg.curve",
    { width, height, role: "img", "aria-label": `${title} ${up} against ${across}` },
    ticks.map(([value, label]) => [
      h("line.grid", { x1: left, x2: width - 8, y1: y(value), y2: y(value) }),
      note(left - 4, y(value) + 3, "end", label),
    ]),
    roundValues(least, most, (width - left) / 30, places.every(Number.isInteger)).map(([value, label]) =>
      note(x(value), height - 15, "middle", label),
    ),
    h("text.strong", { x: (left + width) / 2, y: 11, "text-anchor": "middle" }, title),
    h("text.dim", { transform: `translate(9,${(top + height - 27) / 2})rotate(-90)`, "text-anchor": "middle" }, up),
    note((left + width - 8) / 2, height - 3, "middle", across),
    traces.map(band),
    traces.filter(scattered).map(bars),
    traces.map(line),
  );
}

export function curves({ rows }, box) {
  const most = Math.max(1, Math.floor(box.width / 135));
  const turned = rows[0].length > most;
  const panels = turned ? rows[0].flatMap((_, i) => rows.map((row) => row[i])) : rows.flat();
  const columns = !turned
    ? rows[0].length
    : rows.length > most
      ? most
      : rows.length * balanced(rows[0].length, most / rows.length);
  const width = Math.min(340, Math.floor(box.width / columns));
  const height = Math.min(box.height, clamp(0.75 * width, 140, 210));
  return [
    h(
      "div.frames.tight",
      { style: `grid-template-columns:repeat(${columns},auto)` },
      panels.map((panel) => curvePanel(panel, width, height, box)),
    ),
    tracesKey(panels.flatMap((panel) => panel.traces)),
  ];
}

export function intervals({ labels, axis, traces, zero, log, numbered, blank }, box) {
  const bend = log ? Math.log : (value) => value;
  const values = [...known(traces), ...(zero == null ? [] : [zero])];
  const [low, high] = padded(values.map(bend));
  const width = Math.min(box.width, 640);
  const left = Math.min(widest(labels, 12.5, box), 0.45 * width) + 6;
  const right = width - (numbered ? widest(traces[0].y.map(short), 10, box) + 6 : 10);
  const pitch = numbered ? (labels.length > 7 ? 11.5 : 13) : clamp(12 + 5 * traces.length, 20, 60);
  const bottom = pitch * labels.length;
  const x = (value) => linear(low, high, left, right)(bend(value));
  const y = (row) => (row + 0.5) * pitch;
  const filled = new Set(traces.flatMap((trace) => trace.x.filter((_, i) => trace.y[i] != null).map(Math.round)));
  const point = (trace, row, i) => {
    const [ink, at, crowded] = [inkOf(trace), y(row), trace.x.length > 3 * labels.length];
    if (trace.y[i] == null) return null;
    if (trace.style === "ticks")
      return h("line", {
        x1: x(trace.y[i]),
        x2: x(trace.y[i]),
        y1: at - 8,
        y2: at + 8,
        stroke: ink,
        "stroke-width": 2.5,
      });
    return [
      trace.low?.[i] != null &&
        h("line", {
          x1: x(trace.low[i]),
          x2: x(trace.high[i]),
          y1: at,
          y2: at,
          stroke: ink,
          "stroke-width": crowded ? 1 : 1.5,
          opacity: crowded ? 0.4 : 1,
        }),
      h("circle", {
        cx: x(trace.y[i]),
        cy: at,
        r: crowded ? 1.6 : 2.7,
        fill: trace.hollow?.[i] ? "var(--page)" : ink,
        stroke: ink,
      }),
    ];
  };
  const row = (label, i) => {
    const fits = Math.floor((label.length * (left - 6)) / widest([label], 11, box));
    return [
      !numbered &&
        i % 2 === 1 &&
        h("rect", { x: left, y: i * pitch, width: right - left, height: pitch, fill: "var(--tint)" }),
      h(
        label === box.root.marks?.pair ? "text.strong" : "text",
        { x: left - 6, y: y(i) + 4, "text-anchor": "end" },
        fits < label.length ? `${label.slice(0, fits - 1)}…` : label,
      ),
      filled.has(i)
        ? numbered && note(width, y(i) + 3.5, "end", short(traces[0].y[i]))
        : note(numbered ? width : (left + right) / 2, y(i) + 3.5, numbered ? "end" : "middle", blank),
    ];
  };
  const ticks =
    numbered || !filled.size ? [] : roundValues(Math.min(...values), Math.max(...values), (right - left) / 60);
  return [
    h(
      "svg.intervals",
      { width, height: bottom + (numbered ? 2 : 32), role: "img", "aria-label": axis },
      labels.map(row),
      ticks.map(([value, label]) => [
        h("line.grid", { x1: x(value), x2: x(value), y1: 0, y2: bottom }),
        note(x(value), bottom + 12, "middle", label + (log ? "×" : "")),
      ]),
      zero != null &&
        filled.size > 0 &&
        h("line", { x1: x(zero), x2: x(zero), y1: 0, y2: bottom, stroke: "var(--dim)", opacity: 0.6 }),
      !numbered && filled.size > 0 && note((left + right) / 2, bottom + 27, "middle", axis),
      traces.map((trace) => trace.x.map((place, i) => point(trace, place, i))),
    ),
    tracesKey(traces),
  ];
}

export function matrices({ panels, scale, x, y }, box) {
  const colour = colouring(scale, box);
  const cell = (panel, i, j) =>
    h("td", { style: panel.values[i][j] == null ? null : shaded(colour(panel.values[i][j])) }, panel.texts[i][j]);
  return panels.map((panel) =>
    h(
      "div.scroll",
      {},
      h(
        "table.matrix",
        {},
        h("tr", {}, h("th", {}, panel.title), h("th.dim", { colspan: panel.columns.length }, x)),
        h(
          "tr",
          {},
          h("th.dim", {}, y),
          panel.columns.map((name) => h("th", {}, name)),
        ),
        panel.rows.map((name, i) =>
          h(
            "tr",
            {},
            h("th", {}, name),
            panel.columns.map((_, j) => cell(panel, i, j)),
          ),
        ),
      ),
    ),
  );
}

export function passage({ lines, scale, caption }, box) {
  const colour = scale && colouring(scale, box);
  const span = ({ text, style, value }) => {
    const tag = { gone: "del", new: "ins", strong: "b", dim: "span.dim", same: "span" }[style];
    const shade =
      value == null ? {} : { class: "hv-word", style: shaded(colour(value)), title: `${short(value)} ${scale.label}` };
    return [text.match(/^\s*/)[0], h(tag, shade, text.trimStart())];
  };
  return [
    h(
      "div.texts",
      { "aria-live": "polite" },
      lines.map(([label, spans]) => [
        h("span.dim", {}, label),
        h("div", { dir: "auto", "data-line": label }, spans.map(span)),
      ]),
    ),
    caption &&
      h(
        "div.key",
        { title: caption },
        scale ? colourBar({ ...scale, label: `effect on a word (${scale.label})` }, box) : caption,
      ),
  ];
}
