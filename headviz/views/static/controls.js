// The explorer's page: its menus, buttons and sliders, around the places where the charts go.

import { zoomed } from "./maps.js";
import { claim, fill, h } from "./tools.js";

const ICONS = {
  undo: "M6 3 2.5 6.5 6 10M3 6.5h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10 3 3.5 3.5L10 10m3-3.5H6.5a3.5 3.5 0 0 0 0 7H9",
  enlarge: "M9.5 2.5h4v4m0-4L9 7M6.5 13.5h-4v-4m0 4L7 9",
};
const EXPORTS = [
  ["Whole view", null, ["png", "svg", "pdf"]],
  ["All heads", "overview", ["png", "svg", "pdf", "csv"]],
  ["Map", "map", ["png", "svg", "pdf", "csv"]],
];

// Makes controls. Each is made once, and `update` brings them all in line with Python's description.
class Controls {
  constructor(send) {
    this.send = send;
    this.updates = [];
  }

  update(now) {
    this.now = now;
    for (const update of this.updates) update(now);
  }

  // A node with the properties that `of` gives for the description.
  follow(node, of) {
    this.updates.push((now) => Object.assign(node, of(now)));
    return node;
  }

  when(shown, ...children) {
    return this.follow(h("span.group", {}, children), (now) => ({ hidden: !shown(now) }));
  }

  // `options` gives (value, label) pairs, or (label, options) for a group.
  menu(label, options, chosen, ask) {
    const option = ([value, text]) =>
      Array.isArray(text)
        ? text.length > 0 && h("optgroup", { label: value }, text.map(option))
        : h("option", { value: JSON.stringify(value) }, text);
    const node = h("select", {
      "aria-label": label,
      title: label,
      onchange: () => this.send(ask(JSON.parse(node.value))),
    });
    this.updates.push((now) => {
      const wanted = options(now);
      if (node.listed !== JSON.stringify(wanted)) fill(node, wanted.map(option));
      node.listed = JSON.stringify(wanted);
      node.value = JSON.stringify(chosen(now));
    });
    return node;
  }

  choice(label, trait, options) {
    return this.menu(
      label,
      options,
      (now) => now.values[trait],
      (value) => ({ [trait]: value }),
    );
  }

  // A button that is pressed while a trait is `on`.
  toggle(label, title, trait, on = true, off = false) {
    const node = h(
      "button.toggle",
      { title, onclick: () => this.send({ [trait]: node.ariaPressed === "true" ? off : on }) },
      label,
    );
    return this.follow(node, (now) => ({ ariaPressed: now.values[trait] === on }));
  }

  // A slider with a box for its number. All the moves of one drag are one gesture, and so one step to undo.
  slider(label, name, step, value, most) {
    let gesture = Math.random();
    const track = h("input", {
      type: "range",
      min: 0,
      step,
      "aria-label": label,
      onblur: () => (gesture = Math.random()),
    });
    const number = h("input", { type: "number", step, "aria-label": `${label}, as a number` });
    track.onpointerdown = track.onblur;
    track.oninput = () => {
      number.value = track.value;
      this.send({ [name]: +track.value, gesture });
    };
    number.onchange = () => number.value && this.send({ [name]: +number.value });
    return [
      this.follow(track, (now) => ({ max: most(now), value: value(now) ?? 1 })),
      this.follow(number, (now) => (number.matches(":focus") ? {} : { value: value(now) ?? "" })),
    ];
  }
}

const iconButton = (name, label, onclick) =>
  h(
    "button.icon",
    { title: label, "aria-label": label, onclick },
    h("svg", { viewBox: "0 0 16 16" }, h("path", { d: ICONS[name] })),
  );
const both = (names) => names.map((name) => [name, name]);

function exportMenu(controls) {
  const button = (name, part, kind) => {
    const onclick = () => {
      menu.open = false;
      controls.send({ export: kind, part });
    };
    return h("button", { onclick, "aria-label": `${name} as ${kind.toUpperCase()}` }, kind.toUpperCase());
  };
  const rows = EXPORTS.map(([name, part, kinds]) =>
    controls.follow(
      h(
        "div",
        {},
        h("span", {}, name),
        kinds.map((kind) => button(name, part, kind)),
      ),
      (now) => ({ hidden: part === "map" && !now.can.maps }),
    ),
  );
  const menu = h("details.export", {}, h("summary", {}, "Export"), h("div", {}, rows));
  menu.addEventListener(
    "focusout",
    (event) => event.relatedTarget && !menu.contains(event.relatedTarget) && menu.removeAttribute("open"),
  );
  return menu;
}

function topBar(controls, status) {
  const history = (name, label) =>
    controls.follow(
      iconButton(name, label, () => controls.send({ history: name })),
      (now) => ({ disabled: !now[name] }),
    );
  const others = (now) => [[null, "–"], ...both(now.pairs.filter((pair) => pair !== now.values.pair))];
  return h(
    "header",
    {},
    controls.follow(h("b.subject"), (now) => ({ textContent: now.title, title: now.title })),
    controls.when(
      (now) => now.pairs.length > 1,
      controls.follow(h("span.dim"), (now) => ({ textContent: now.noun })),
      controls.choice("Pair", "pair", (now) => both(now.pairs)),
      controls.when(
        (now) => now.values.overview !== "thumbnails",
        h("span.dim", {}, "minus"),
        controls.choice("Minus", "versus", others),
      ),
    ),
    status,
    controls.when((now) => now.can.edit, history("undo", "Undo"), history("redo", "Redo")),
    exportMenu(controls),
  );
}

// One box holds the sentence, which can be typed over. Its arrow lists those that were typed, and the corpus's.
function sentenceBox(controls) {
  const which = (now) => now.values.text.trim() || now.values.sentence;
  const listed = ({ menu, card }) => [
    ["Typed", both(menu.typed)],
    [
      `Strongest for this head, by ${card.by}`,
      card.sentences.filter(([, , shown]) => shown).map(([number, text]) => [number, text.slice(0, 120)]),
    ],
    ["Sentences", menu.numbered.map(([number, text]) => [number, text.slice(0, 120)])],
  ];
  const menu = controls.menu("Choose a sentence", listed, which, (value) => ({
    [typeof value === "string" ? "text" : "sentence"]: value,
  }));
  const input = h("input", {
    type: "text",
    dir: "auto",
    spellcheck: false,
    "aria-label": "Sentence",
    placeholder: "Type a sentence, and press Enter",
  });
  input.oninput = () => (input.draft = true);
  input.onchange = () => {
    if (input.draft) controls.send({ text: input.value });
    input.draft = false;
  };
  controls.follow(input, (now) => ({
    readOnly: !now.can.type,
    title: now.can.type ? "Type a sentence of your own, and press Enter" : "Typing needs the model",
    ...(input.draft ? {} : { value: now.values.text || now.menu.source }),
  }));
  return h("span.sentence", {}, input, menu);
}

function mapOptions(controls) {
  const zoom = (label, title, factor) =>
    h(
      "button.toggle",
      {
        title,
        "aria-label": title,
        onclick: () => controls.send({ zoom: zoomed(controls.now.maps.panels[0], factor) }),
      },
      label,
    );
  const can = (name, node) => controls.when((now) => now.can[name], node);
  return h(
    "div.options",
    {},
    can(
      "target",
      controls.toggle(
        "Own words",
        "Use the model's own translation, and not the reference",
        "target",
        "translation",
        "reference",
      ),
    ),
    controls.toggle("Whole words", "Merge subwords", "words"),
    controls.toggle("Hide special", "Leave out start, end and prompt tokens", "hide_special"),
    can("fold", controls.toggle("Fold examples", "Merge the prompt's examples into one row and column", "fold")),
    controls.when(
      (now) => now.can.side_by_side || now.values.side_by_side,
      controls.follow(controls.toggle("", "Show this sentence in each", "side_by_side"), (now) => ({
        textContent: now.noun === "pair" ? "All languages" : "All conditions",
      })),
    ),
    controls.toggle("Lines", "Draw a line for each weight", "style", "lines", "heatmap"),
    h(
      "span.zoom",
      {},
      zoom("+", "Zoom in, or drag over the map", 0.5),
      controls.follow(zoom("−", "Zoom out", 2), (now) => ({ disabled: !now.values.zoom })),
      controls.when((now) => now.values.zoom, zoom("Fit", "Show the whole map", Infinity)),
    ),
  );
}

// The page, the places for its charts, and the function that updates its controls.
export function explorerPage(send) {
  const controls = new Controls(send);
  const places = Object.fromEntries(
    ["overview", "maps", "card", "outcome"].map((name) => [name, h(`div.place.of-${name}`)]),
  );
  const status = h("span.status", { role: "status" });
  const alert = h("div.alert", { role: "alert" });
  const enlarge = (name) =>
    iconButton("enlarge", `Enlarge the ${name}, or go back`, () => {
      root.dataset.large = root.dataset.large === name ? "" : name;
    });
  const views = { grid: "Grid", table: "Table", thumbnails: "Maps" };
  const metric = controls.choice("Colour by", "metric", (now) =>
    now.metrics.map((name) => [name, name.replace(/^(?!chrF)./, (first) => first.toUpperCase())]),
  );
  const heads = h(
    "section.overview-part",
    {},
    h(
      "div.heading",
      {},
      controls.when((now) => now.values.overview === "grid", metric),
      controls.follow(h("b"), (now) => ({
        hidden: now.values.overview === "grid",
        textContent: now.values.overview === "table" ? "All heads" : now.overview.title,
      })),
      controls.follow(h("span.caption"), ({ overview }) => ({
        textContent: overview.caption,
        title: overview.caption,
      })),
      h(
        "span.segments",
        {},
        Object.entries(views).map(([view, label]) =>
          controls.when(
            (now) => view !== "thumbnails" || now.can.maps,
            controls.toggle(label, null, "overview", view, view),
          ),
        ),
      ),
      enlarge("overview"),
    ),
    places.overview,
  );
  const map = h(
    "section.map-part",
    {},
    h(
      "div.heading",
      {},
      controls.follow(h("b.title"), (now) => ({ textContent: now.head })),
      controls.when((now) => now.can.maps, sentenceBox(controls), enlarge("map")),
    ),
    controls.follow(mapOptions(controls), (now) => ({ hidden: !now.can.maps })),
    controls.follow(h("p.dim", {}, "Maps and edits need the model. Pass it to the explorer as model=."), (now) => ({
      hidden: now.can.maps,
    })),
    places.maps,
  );
  const flip = h("button.switch", { onclick: () => send({ toggle: controls.now.marks.head }) });
  const card = h(
    "section.card-part",
    {},
    h(
      "div.heading",
      {},
      h("b", {}, "This head"),
      controls.when(
        (now) => now.can.scale,
        controls.follow(h("span.dim"), (now) => ({ textContent: now.setting == null ? "replaced" : "scale" })),
        controls.slider(
          "Scale this head",
          "scale",
          0.05,
          (now) => now.setting,
          () => 2,
        ),
      ),
      controls.when(
        (now) => now.can.edit,
        controls.follow(flip, (now) => ({
          ariaPressed: now.setting === 0,
          textContent: now.setting === 0 ? "Switch on" : "Switch off",
        })),
      ),
    ),
    places.card,
  );
  const reset = controls.follow(
    h("button.switch", { onclick: () => send({ edits: {} }), title: "Take back all edits" }, "Reset"),
    (now) => ({ disabled: !now.edited }),
  );
  const edits = h(
    "section.edits-part",
    {},
    h(
      "div.heading",
      {},
      controls.follow(h("b"), (now) => ({ textContent: now.steers ? "Steer by" : "Switch off by" })),
      controls.choice("Ranking", "ranking", (now) => now.rankings),
      h(
        "span.group",
        {},
        controls.slider(
          "How many heads",
          "count",
          1,
          (now) => now.values.count,
          (now) => now.most,
        ),
      ),
      reset,
    ),
    places.outcome,
  );
  controls.follow(edits, (now) => ({ hidden: !now.can.edit }));
  const root = h(
    "div.explorer",
    { tabindex: -1 },
    topBar(controls, status),
    alert,
    h("div.body", {}, h("div.column", {}, heads, card), h("div.column", {}, map, edits)),
  );
  // JupyterLab keeps Enter from the page, so its usual work is done here.
  root.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches("input, button, summary"))
      return;
    claim(event);
    if (event.target.matches("input")) event.target.dispatchEvent(new Event("change"));
    else event.target.click();
  };
  root.classList.add("hv", "tex2jax_ignore", "mathjax_ignore");
  return { root, places, status, alert, update: (now) => controls.update(now) };
}
