// Drawing any panel from its description.

import { card, masking } from "./details.js";
import { maps } from "./maps.js";
import { grid, table, thumbnails } from "./overviews.js";
import { mark } from "./tools.js";

const PANELS = { grid, table, thumbnails, maps, card, masking };

// Drawing again keeps the focus, and a table's place. `send` is told of what the user asks for.
export function draw(root, spec, send) {
  const focused = root.contains(document.activeElement);
  const scrolled = root.querySelector(".hv-table")?.scrollTop;
  root.classList.add("hv");
  root.replaceChildren(...[PANELS[spec.type]?.(root, spec, send) ?? []].flat());
  root.querySelector(".hv-table")?.scrollTo(0, scrolled || 0);
  if (focused) root.querySelector("[tabindex], button")?.focus({ preventScroll: true });
  mark(root, root.marks || {});
}

// Returns a function that stops watching.
export function whenResized(root, redraw) {
  let width = root.clientWidth;
  const observer = new ResizeObserver(() => {
    if (root.clientWidth && root.clientWidth !== width) requestAnimationFrame(redraw);
    width = root.clientWidth;
  });
  observer.observe(root);
  return () => observer.disconnect();
}
