// Making nodes, measuring text, and turning numbers into words, places and colours.

const SVG = new Set(["svg", "g", "line", "text", "tspan", "circle", "rect", "path"]);

// A node from a name such as "div.row", whose classes get the prefix "hv-". Strings become text, never markup.
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = SVG.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const each of classes) node.classList.add(`hv-${each}`);
  for (const [key, value] of Object.entries(attributes || {})) {
    if (key.startsWith("on")) node[key] = value;
    else if (value != null) node.setAttribute(key, value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(9).filter((child) => child != null && child !== false && child !== ""));
  return node;
}

export const headName = ([kind, layer, index]) => `${kind} L${layer}H${index}`;
export const range = (count) => [...Array(count).keys()];
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
export const largest = (values) => values.reduce((a, b) => Math.max(a, b), 0);
export const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
export const claim = (event) => {
  event.preventDefault();
  event.stopPropagation();
};

// The function that maps a to c, and b to d.
export const linear = (a, b, c, d) => (x) => c + ((x - a) / (b - a || 1)) * (d - c);

// The number of columns, if at most `most` fit, that leaves the last row fullest.
export const balanced = (count, most) => Math.ceil(count / Math.ceil(count / Math.max(1, Math.floor(most))));

// Every how many labels one is kept, if each needs the room of `least`.
export const stepFor = (least) => [1, 2, 4, 5, 10].find((step) => step >= least) ?? 10 * Math.ceil(least / 10);

// A number to three digits, with a true minus sign.
export function short(x) {
  if (x == null) return "–";
  const places = clamp(2 - Math.floor(Math.log10(Math.abs(x) || 1)), 0, 6);
  return x.toFixed(places).replace("-", "−");
}

// About `count` round values from `low` to `high`, each with its label.
export function roundValues(low, high, count, whole = false) {
  const rough = Math.max((high - low) / count, whole ? 1 : 1e-9);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 5, 10].find((each) => each * unit >= rough);
  const first = Math.ceil(low / step - 1e-9);
  return range(Math.max(0, Math.floor(high / step + 1e-9) - first + 1))
    .map((i) => +((first + i) * step).toPrecision(12))
    .map((value) => [value, String(value).replace("-", "−")]);
}

const ruler = document.createElement("canvas").getContext("2d");

// The width of the widest of some texts, in the font of a box.
export function widest(texts, size, box) {
  ruler.font = `${size}px ${box.font}`;
  return Math.ceil(largest([...new Set(texts)].map((text) => ruler.measureText(text).width)));
}

// From 0 at the low end of a scale to 1 at the high end.
export function placeOn({ low, high, power }, value) {
  const bend = power ? (x) => x ** power : Math.log;
  return (bend(clamp(value, low, high)) - bend(low)) / (bend(high) - bend(low));
}

// The function from a value to its red, green and blue.
export function colouring(scale, box) {
  const stops = scale.colours[+box.dark].map((hex) => [1, 3, 5].map((i) => Number.parseInt(hex.slice(i, i + 2), 16)));
  return (value) => {
    const at = placeOn(scale, value) * (stops.length - 1);
    const i = Math.min(Math.floor(at), stops.length - 2);
    return stops[i].map((from, k) => Math.round(from + (stops[i + 1][k] - from) * (at - i)));
  };
}

// The style of text on a colour.
export function shaded([r, g, b]) {
  const light = 0.2126 * (r / 255) ** 2.2 + 0.7152 * (g / 255) ** 2.2 + 0.0722 * (b / 255) ** 2.2 > 0.2;
  return `background:rgb(${r},${g},${b});color:${light ? "#14171a" : "#fff"}`;
}

export function colourBar(scale, box) {
  return h(
    "span.scale",
    {},
    scale.label,
    h(
      "span.bar",
      { style: `background-image:linear-gradient(90deg,${scale.colours[+box.dark]})` },
      scale.ticks.map(([value, label]) => h("span", { style: `left:${100 * placeOn(scale, value)}%` }, label)),
    ),
  );
}

// Weights travel as their square roots, in one or two bytes each.
export function unpack({ data, top }) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return new Float32Array(top > 255 ? new Uint16Array(bytes.buffer) : bytes).map((code) => (code / top) ** 2);
}

// The function that makes a canvas of weights. One with fewer pixels than weights keeps the largest of each block.
export function painter(scale, box) {
  const colour = colouring(scale, box);
  const inks = range(1024).map((i) =>
    colour((i / 1023) ** 2).reduce((ink, part, k) => ink | (part << (8 * k)), 255 << 24),
  );
  return (weights, [n, m], most = [n, m]) => {
    const [rows, columns] = [n, m].map((count, axis) => clamp(Math.floor(most[axis]), 1, count));
    const kept = new Float32Array(rows * columns);
    weights.forEach((weight, k) => {
      const at = Math.floor((Math.floor(k / m) * rows) / n) * columns + Math.floor(((k % m) * columns) / m);
      if (weight > kept[at]) kept[at] = weight;
    });
    const image = new ImageData(columns, rows);
    new Uint32Array(image.data.buffer).set(
      Uint32Array.from(kept, (weight) => inks[Math.round(1023 * Math.sqrt(weight))]),
    );
    const canvas = h("canvas", { width: columns, height: rows });
    canvas.getContext("2d").putImageData(image, 0, 0);
    return canvas;
  };
}
