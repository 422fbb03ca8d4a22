// The board: the app's drawing, and over it the cursor, the lit path, and ink that the app has yet to answer.

import { byId, iconButton, patch, shape } from "./dom.js";
import { showRulers } from "./rulers.js";
import { TOO_SMALL, Viewport } from "./viewport.js";

const HALF_CELL = 50;
const SLOW_TO_PAINT = 60_000;
const SHAPE = /<text.*?<\/text>|<[^>]*\/>/gs;

export class Board {
  /** @type {Picture | null} */
  picture = null;
  /** While a stroke lasts, a large board shows only its ink, which painting the rest would hold up. */
  isInking = false;
  /** By place. @type {Map<string, {sign: string, batch: number, element: Element}>} */
  #ink = new Map();
  /** The elements of the drawing, by their markup. @type {Map<string, Element>} */
  #shapes = new Map();
  #screen = 0;
  #cursor = "";

  constructor() {
    this.element = byId("board");
    this.viewport = new Viewport(this.element, [byId("scene"), byId("overlay")], () => {
      this.#showZoomButtons();
      if (this.picture) showRulers(this.picture, this.viewport);
    });
  }

  /** @param {View} view @param {number} answered @param {boolean} followsCursor */
  show(view, answered, followsCursor) {
    const [picture, before] = [view.pictures[0], this.picture];
    if (this.isInking && view.number === this.#screen && picture.svg.length > SLOW_TO_PAINT) return;
    if (picture !== before) {
      this.picture = picture;
      if (picture.svg !== before?.svg) this.#draw(picture.svg);
      this.element.setAttribute("aria-label", `Board: ${picture.name}`);
      if (view.number !== this.#screen || picture.name !== before?.name) this.viewport.fit(picture.size);
      if (picture.focus.length)
        this.viewport.reveal(
          picture.focus.map((place) => this.pointOf(place)),
          true,
        );
    }
    for (const [key, { batch, element }] of this.#ink) {
      if (batch > answered && view.number === this.#screen) continue;
      element.remove();
      this.#ink.delete(key);
    }
    this.#screen = view.number;
    const { cursor, lit = [] } = view;
    patch(byId("lit"), [lit, picture.origin], () => lit.map((edge) => shape("path", { d: this.#edgePath(edge) })));
    patch(byId("cursor"), [cursor?.at, view.input], () => [
      cursor && this.#ring(cursor.at, view.input === "clues" ? 46 : 24),
    ]);
    if (followsCursor && cursor && String(cursor.at) !== this.#cursor)
      this.viewport.reveal([this.pointOf(cursor.at)], false);
    if (followsCursor) patch(byId("place"), cursor?.name, () => [cursor?.name]);
    this.#cursor = String(cursor?.at);
    this.element.dataset.input = view.input ?? "";
  }

  /** Lights the places that some words name. @param {Place[]} places */
  pointAt(places) {
    byId("pointed").replaceChildren(...places.map((place) => this.#ring(place, 44)));
    if (places.length)
      this.viewport.reveal(
        places.map((place) => this.pointOf(place)),
        false,
      );
  }

  /** @param {Place} place */
  pointOf([y, x]) {
    const [left, top] = this.picture?.origin ?? [0, 0];
    return [left + x * HALF_CELL, top + y * HALF_CELL];
  }

  /** Where a pointer is, in half-cells that are not yet rounded. @param {MouseEvent} event @returns {Place} */
  under(event) {
    const [x, y] = this.viewport.pointAt(event.clientX, event.clientY);
    const [left, top] = this.pointOf([0, 0]);
    return [(y - top) / HALF_CELL, (x - left) / HALF_CELL];
  }

  /** "+", "x" or "." as the player now sees it; " " where there can be no mark. @param {Place} place */
  signAt(place) {
    return this.#ink.get(String(place))?.sign ?? this.picture?.places[place[0]]?.[place[1]];
  }

  /** Shows a mark until the app's own drawing has it. @param {Place} place @param {string} sign @param {number} batch */
  ink(place, sign, batch) {
    const [x, y] = this.pointOf(place);
    const isEdge = (place[0] + place[1]) % 2 === 1;
    const d = isEdge ? this.#edgePath(place) : `M${x - 43} ${y - 43}h86v86h-86z`;
    const element = shape("g", { class: isEdge ? "edge" : "cell" });
    if (this.signAt(place) !== ".")
      element.append(shape("path", { class: "rubbed", d: isEdge ? this.#edgePath(place, 40) : d }));
    if (sign === "+") element.append(shape("path", { class: "made", d }));
    if (sign === "x")
      element.append(
        shape("path", { class: "opposite", d: isEdge ? `M${x - 7} ${y - 7}l14 14m0-14l-14 14` : `M${x} ${y}h.1` }),
      );
    this.#ink.get(String(place))?.element.remove();
    this.#ink.set(String(place), { sign, batch, element });
    byId("ink").append(element);
  }

  /** A large board has thousands of shapes, and a move changes few. @param {string} svg From the tutor's painter. */
  #draw(svg) {
    const topFirst = new Set(svg.match(SHAPE)?.reverse()); // of two that are the same, the upper counts
    const [scene, old, wanted] = [byId("scene"), this.#shapes, [...topFirst].reverse()];
    for (const [markup, element] of old) if (!topFirst.has(markup)) element.remove();
    const made = shape("g", {});
    made.innerHTML = wanted.filter((markup) => !old.has(markup)).join("");
    this.#shapes = new Map();
    let next = scene.firstElementChild;
    for (const markup of wanted) {
      const element = old.get(markup) ?? /** @type {Element} */ (made.firstElementChild);
      if (element === next) next = next.nextElementSibling;
      else scene.insertBefore(element, next);
      this.#shapes.set(markup, element);
    }
  }

  /** @param {Place} edge */
  #edgePath(edge, reach = HALF_CELL) {
    const [x, y] = this.pointOf(edge);
    return edge[0] % 2 ? `M${x} ${y - reach}v${2 * reach}` : `M${x - reach} ${y}h${2 * reach}`;
  }

  /** @param {Place} place @param {number} reach */
  #ring(place, reach) {
    const [x, y] = this.pointOf(place);
    return shape("rect", { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach, rx: 14 });
  }

  /** A board that is large enough as it is needs none. */
  #showZoomButtons() {
    const { viewport } = this;
    const isNeeded = viewport.isZoomed || viewport.scale < TOO_SMALL;
    patch(byId("zoom"), [isNeeded, viewport.isZoomed], () => [
      viewport.isZoomed && iconButton("fit", "Show the whole board", () => viewport.fit()),
      viewport.isZoomed && iconButton("zoom-out", "Zoom out", () => viewport.zoom(1 / 1.5)),
      isNeeded && iconButton("zoom-in", "Zoom in", () => viewport.zoom(1.5)),
    ]);
  }
}
