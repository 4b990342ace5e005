// Making nodes, formatting numbers, unpacking weights and marking heads.

const SVG = new Set(["svg", "g", "line", "text", "circle", "polyline", "polygon"]);

// A node from a name such as "div.row", whose classes get the prefix "hv-". Strings become text, never markup.
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = SVG.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const each of classes) node.classList.add(`hv-${each}`);
  for (const [key, value] of Object.entries(attributes || {})) {
    if (key.startsWith("on")) node[key] = value;
    else if (value != null) node.setAttribute(key, value);
  }
  node.append(...children.flat().filter((child) => child != null && child !== false));
  return node;
}
export const headName = ([kind, layer, index]) => `${kind} L${layer}H${index}`;

// A number to a few digits, with a true minus sign.
export function short(x, digits = 3) {
  if (x == null) return "–";
  if (typeof x === "string") return x;
  const rounded = Math.abs(x) >= 100 ? Math.round(x) : +(+x.toFixed(4)).toPrecision(digits);
  return String(rounded).replace("-", "−");
}

// The function that maps a to c, and b to d.
export const linear = (a, b, c, d) => (x) => c + ((x - a) / (b - a || 1)) * (d - c);
export const widthOf = (root) => root.clientWidth || 900;
export const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
export const claim = (event) => {
  event.preventDefault();
  event.stopPropagation();
};

// Weights travel as their square roots, in one or two bytes each.
export function unpack({ data, top }) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return new Float32Array(top > 255 ? new Uint16Array(bytes.buffer) : bytes).map((code) => (code / top) ** 2);
}

// A weight is drawn with an opacity of this power of it, so that faint patterns can be seen.
export const INK = 0.75;

// A canvas with one pixel for each weight.
export function picture(weights, [rows, columns]) {
  const canvas = h("canvas", { width: columns, height: rows });
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  weights.forEach((weight, i) => {
    pixels[i] = (Math.round(255 * weight ** INK) << 24) | 0x804a06;
  });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

// Shows which head is selected and which are off, without drawing again.
export function mark(root, marks) {
  root.marks = marks;
  const off = new Set(marks.masked);
  for (const node of root.querySelectorAll("[data-place]")) {
    const on = +node.dataset.place === marks.head;
    node.classList.toggle("hv-on", on);
    node.classList.toggle("hv-here", on && node.dataset.pair === marks.pair);
    node.classList.toggle("hv-off", off.has(+node.dataset.place));
  }
  for (const node of root.querySelectorAll("[data-title]"))
    node.classList.toggle("hv-on", node.dataset.title === marks.pair);
  for (const node of root.querySelectorAll("[data-switch]")) {
    node.ariaPressed = off.has(+node.dataset.switch);
    node.textContent = off.has(+node.dataset.switch) ? "Switch on" : "Switch off";
  }
}
