// Row and column numbers along the edges of the view, once the board's own have been zoomed out of it.

import { byId, h, patch } from "./dom.js";

/** In units of the drawing: where its own numbers begin. */
const NUMBERS_FROM = 10;
/** In pixels. */
const ROOM_FOR_A_NUMBER = 18;

/** @param {Picture} picture @param {import("./viewport.js").Viewport} viewport */
export function showRulers({ origin, inset, places }, { corner, scale }) {
  const every = Math.ceil(ROOM_FOR_A_NUMBER / (100 * scale));
  for (const [axis, halfCells] of [places[0].length, places.length].entries()) {
    const ruler = byId(axis ? "row-numbers" : "column-numbers");
    ruler.hidden = corner[1 - axis] <= NUMBERS_FROM;
    if (ruler.hidden) continue;
    const length = (halfCells + 1) / 2 - inset;
    patch(ruler, [length, every], () =>
      Array.from({ length }, (_, index) => h("span", {}, (index + 1) % every ? "" : String(index + 1))),
    );
    ruler.style.setProperty("--cell", `${100 * scale}px`);
    ruler.style.setProperty("--start", `${(origin[axis] + 50 * (inset - 1) - corner[axis]) * scale}px`);
  }
}
