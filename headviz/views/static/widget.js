// The explorer's entry point, as anywidget renders it.

import { explorerPage } from "./controls.js";
import { mark } from "./heads.js";
import { draw } from "./panels.js";
import { claim, fill, h } from "./tools.js";

const PANELS = ["controls", "menu", "marks", "overview", "maps", "card", "outcome", "error"];
const REPEATED = ["head,pair", "count,gesture", "scale,gesture", "zoom"]; // of which only the newest counts

const isDark = () =>
  document.querySelector('[data-jp-theme-light="false"], body.vscode-dark, html[theme="dark"]') != null;

// Python answers each message, and only then is the next one sent. So holding down a key builds up no queue.
function messenger(model, changed) {
  const view = Math.random(); // an explorer may be shown twice, and only the view that asked gets the answer
  const queue = [];
  const self = { busy: () => queue.length > 0, slow: false, error: "" };
  let timer = null;
  const post = () => {
    model.send({ ...queue[0], view });
    timer = setTimeout(
      () => {
        self.slow = queue[0].export ? "Drawing…" : "Waiting for the kernel…";
        changed();
      },
      queue[0].export ? 0 : 1500,
    );
  };
  self.send = (message) => {
    const sort = `${Object.keys(message)}`;
    if (queue.length > 1 && REPEATED.includes(sort) && sort === `${Object.keys(queue.at(-1))}`) queue.pop();
    if (queue.push(message) === 1) post();
  };
  model.on("msg:custom", (answer, [content] = []) => {
    if (answer.view !== view) return;
    clearTimeout(timer);
    Object.assign(self, { slow: false, error: answer.error ?? "" });
    if (answer.download) {
      const href = URL.createObjectURL(new Blob([content]));
      h("a", { href, download: answer.download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    }
    queue.shift();
    if (queue.length) post();
    changed();
  });
  return self;
}

// JupyterLab's shortcuts are off inside the explorer, so that "d d" in a menu deletes no cell. Saving and running still work.
function guardKeys(root, send, signal) {
  const guard = (event) => {
    if (!root.contains(event.target)) return;
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    event.target.toggleAttribute(
      "data-lm-suppress-shortcuts",
      key !== "s" && !(event.shiftKey && event.key === "Enter"),
    );
    if (key === "z" && event.target.type !== "text") {
      claim(event);
      send({ history: event.shiftKey ? "redo" : "undo" });
    }
    if (event.key === "Escape") root.dataset.large = "";
  };
  window.addEventListener("keydown", guard, { capture: true, signal });
}

export default {
  render({ model, el }) {
    const drawn = {}; // what each chart was last drawn from
    let pending = false;
    const soon = () => {
      if (!pending) requestAnimationFrame(refresh);
      pending = true;
    };
    const python = messenger(model, soon);
    const { root, places, status, alert, update } = explorerPage(python.send);

    function refresh() {
      pending = false;
      const now = Object.fromEntries(PANELS.map((name) => [name, model.get(`_${name}`)]));
      const { controls } = now;
      if (!controls) return fill(alert, now.error);
      const dark = isDark();
      const narrow = root.clientWidth > 0 && root.clientWidth < 720;
      root.dataset.layout = narrow ? "narrow" : controls.layout;
      root.classList.toggle("hv-dark", dark);
      root.classList.toggle("hv-plain", !controls.can.edit);
      root.style.setProperty("--pairs", controls.pairs.length);
      fill(alert, python.error || now.error);
      const undo = h("button", { onclick: () => python.send({ history: "undo" }) }, "Undo");
      if (status.said !== (python.slow || controls.lost))
        fill(status, python.slow || (controls.lost && [`${controls.lost}. `, undo]));
      status.said = python.slow || controls.lost;
      // Until Python has caught up, the controls and the selection stay as the user left them.
      if (!python.busy()) update({ ...controls, ...now });
      const marks = python.busy() ? { ...places.overview.marks, edits: now.marks.edits } : now.marks;
      for (const [name, place] of Object.entries(places)) {
        const pair = () => (place.querySelector(".hv-miniatures, .hv-profiles") ? marks.pair : null);
        const from = () => [now[name], dark, place.offsetWidth, place.offsetHeight, pair()];
        place.marks = marks;
        place.classList.toggle("hv-stale", controls.stale.includes(name));
        if (from().some((each, i) => each !== drawn[name]?.[i]))
          draw(place, now[name], { send: python.send, dark, boxed: true });
        else mark(place, marks);
        drawn[name] = from();
      }
      places.outcome.ariaBusy = !!now.outcome?.waiting;
    }

    const stop = new AbortController();
    const resized = new ResizeObserver(soon);
    const themed = new MutationObserver(soon);
    for (const name of PANELS) model.on(`change:_${name}`, soon);
    for (const place of Object.values(places)) resized.observe(place);
    themed.observe(document.body, { attributes: true });
    guardKeys(root, python.send, stop.signal);
    // The notebook has a picture for when this is gone.
    const picture = `.hv-picture-${model.get("_name")}`;
    fill(el, h("style", {}, `${picture}, .jp-OutputArea-child:has(${picture}) { display: none !important }`), root);
    refresh();
    return () => {
      stop.abort();
      resized.disconnect();
      themed.disconnect();
    };
  },
};
