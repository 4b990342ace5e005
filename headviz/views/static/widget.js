// The explorer's entry point: one panel, as anywidget renders it.

import { draw, whenResized } from "./panels.js";
import { h, mark } from "./tools.js";

export default {
  render({ model, el }) {
    let waiting = 0; // messages that Python has not answered
    let held = null; // the newest selection since then
    const post = (message) => {
      waiting += 1;
      model.send(message);
    };
    const flush = () => {
      if (held) post(held);
      held = null;
    };
    const send = (message) => {
      if ("select" in message && waiting) {
        held = message;
        return;
      }
      flush();
      post(message);
    };
    const redraw = () => draw(el, model.get("spec"), send);
    const remark = () => mark(el, waiting ? { ...el.marks, masked: model.get("marks").masked } : model.get("marks"));
    Object.assign(el, { live: model.get("live"), marks: model.get("marks") });
    model.on("change:spec", redraw);
    model.on("change:marks", remark);
    model.on("change:stale", () => el.classList.toggle("hv-stale", model.get("stale")));
    model.on("msg:custom", ({ download }, [content] = []) => {
      if (!download) {
        // Python has dealt with a message.
        waiting = Math.max(0, waiting - 1);
        flush();
        remark();
        return;
      }
      const href = URL.createObjectURL(new Blob([content]));
      h("a", { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    });
    redraw();
    return whenResized(el, redraw);
  },
};
