// The selected head's card, and the live masking panel.

import { h, linear, short, widthOf } from "./tools.js";

// A dot for each pair, with its interval if it has one. The dot of an estimate is hollow.
function intervals({ label, rows, hollow }, current, width) {
  const all = rows.flatMap((row) => row.slice(1)).filter((value) => value != null);
  const x = linear(Math.min(0, ...all), Math.max(0, ...all), 52, width - 52);
  const y = (i) => 9 + 15 * i;
  return h(
    "div",
    {},
    h("div.dim", {}, label),
    h(
      "svg",
      { width, viewBox: `0 0 ${width} ${y(rows.length) - 6}` },
      h("line", { x1: x(0), x2: x(0), y1: 0, y2: y(rows.length) - 6, stroke: "var(--rule)" }),
      rows.map(([pair, value, low, high], i) => {
        const ink = pair === current || rows.length === 1 ? "var(--warm)" : "var(--dim)";
        return h(
          "g",
          {},
          h("text.dim", { x: 0, y: y(i) + 4 }, pair),
          low != null && h("line", { x1: x(low), x2: x(high), y1: y(i), y2: y(i), stroke: ink, "stroke-width": 1.5 }),
          value != null &&
            h("circle", { cx: x(value), cy: y(i), r: 3, fill: hollow?.[i] ? "var(--page)" : ink, stroke: ink }),
          h("text.dim", { x: width, y: y(i) + 4, "text-anchor": "end" }, short(value)),
        );
      }),
    ),
  );
}

export function card(root, spec, send) {
  const width = Math.min(widthOf(root), 420) - 26;
  return h(
    "div.card",
    {},
    h(
      "div.row",
      {},
      h("span.title", {}, spec.title),
      root.live && h("button.switch", { "data-switch": spec.place, onclick: () => send({ toggle: spec.place }) }),
    ),
    [spec.role, ...spec.specific].map((text) => text && h("span.chip", {}, text)),
    spec.charts.map((chart) => intervals(chart, spec.pair, width)),
    spec.sentences.length > 0 &&
      h(
        "div",
        {},
        h("div.dim", {}, `strongest by ${spec.by} on`),
        spec.sentences.map(([number, text, open]) =>
          h(
            open && root.live ? "button.sentence" : "div.sentence",
            { dir: "auto", title: text, onclick: () => open && send({ sentence: number }) },
            text,
          ),
        ),
      ),
  );
}

// The pruning curve, with a dot for the current mask.
function curve({ name, x: across, y: up, line, band }, count, value) {
  const ys = [
    ...line.map((point) => point[1]),
    ...band.flatMap((point) => point.slice(1)),
    ...(value == null ? [] : [value]),
  ];
  const low = Math.min(...ys);
  const high = Math.max(...ys);
  const most = Math.max(count, line.at(-1)[0]);
  const x = linear(0, most, 36, 300);
  const y = linear(low, high, 92, 8);
  const path = (points) => points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ");
  const note = (a, b, anchor, text) => h("text.dim", { x: a, y: b, "text-anchor": anchor }, text);
  return h(
    "svg.curve",
    { width: 312, height: 122, role: "img", "aria-label": `${up} against ${across}` },
    h("polygon", {
      points: path([...band, ...band.map(([a, , b]) => [a, b]).reverse()]),
      fill: "var(--rule)",
      opacity: 0.7,
    }),
    h("polyline", { points: "36,4 36,92 300,92", fill: "none", stroke: "var(--rule)" }),
    h("polyline", { points: path(line), fill: "none", stroke: "var(--cool)", "stroke-width": 2 }),
    h("line", { x1: x(count), x2: x(count), y1: 4, y2: 92, stroke: "var(--warm)", "stroke-dasharray": "2 3" }),
    value != null && h("circle.point", { cx: x(count), cy: y(value), r: 4.5, fill: "var(--warm)" }),
    note(31, 12, "end", short(high)),
    note(31, 54, "end", up),
    note(31, 94, "end", short(low)),
    note(36, 105, "start", "0"),
    note(168, 105, "middle", across),
    note(300, 105, "end", `${most}`),
    note(168, 119, "middle", `blue: ${name} · grey: random`),
  );
}

// A run of words that stayed, went or came.
function words([change, text]) {
  if (change === "same") return text;
  return [text.match(/^\s*/)[0] || " ", h(change === "gone" ? "del" : "ins", {}, text.trimStart())];
}

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// The sample's score, and how far it has moved if any head is off.
function quality({ name, before, after, count }, off) {
  const fixed = (value) => value.toFixed(name === "BLEU" ? 1 : 3);
  const change = off ? ` (${after < before ? "−" : "+"}${fixed(Math.abs(after - before))} from ${fixed(before)})` : "";
  return [h("b", {}, fixed(after)), h("span.dim", {}, `${change} on ${counted(count, "sentence")}`)];
}

// The translations, with the words that changed, beside the pruning curve.
export function masking(_root, { texts, diff, off, score, note, curve: shape, count, waiting }) {
  const row = (name, classes, parts) => [h("span.dim", {}, name), h(`div${classes}`, { dir: "auto" }, parts)];
  return h(
    "div.masking",
    { "aria-busy": !!waiting },
    h(
      "div.texts",
      { "aria-live": "polite" },
      texts.flatMap(([name, text]) => row(name, "", text)),
      diff && row(`${counted(off, "head")} off`, ".diff", diff.flatMap(words)),
      score && row(score.name, ".score", quality(score, off)),
      note && row("", ".dim", note),
    ),
    shape && curve(shape, count, score?.name === shape.y ? score.after : null),
  );
}
