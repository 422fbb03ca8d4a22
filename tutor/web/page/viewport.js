// Which part of the board is in view, and how large. A drawing has 100 units to a cell.

const LARGEST_FIT = 1.3;
const LARGEST = 2;
/** Below the first scale the letters of a hint are too small to read, so it zooms to the second. */
export const TOO_SMALL = 0.25;
const READABLE = 0.33;

export class Viewport {
  size = [100, 100];
  /** Pixels to a unit. */
  scale = 1;
  /** The point of the drawing that is in the middle. */
  centre = [50, 50];
  #isFitted = true;

  /** @param {HTMLElement} element @param {Element[]} layers @param {() => void} changed */
  constructor(element, layers, changed) {
    this.element = element;
    this.layers = layers;
    this.changed = changed;
    new ResizeObserver(() => (this.#isFitted ? this.fit() : this.#apply())).observe(element);
  }

  get isZoomed() {
    return !this.#isFitted;
  }

  /** The point of the drawing that is at the top left. */
  get corner() {
    return this.centre.map((at, axis) => at - this.#room[axis] / this.scale / 2);
  }

  get #room() {
    return [this.element.clientWidth || 1, this.element.clientHeight || 1];
  }

  get #fitScale() {
    return Math.min(LARGEST_FIT, ...this.#room.map((length, axis) => length / this.size[axis]));
  }

  fit(size = this.size) {
    this.size = size;
    this.scale = this.#fitScale;
    this.#apply();
  }

  /** The point of the drawing at a point of the window. @param {number} x @param {number} y */
  pointAt(x, y) {
    const box = this.element.getBoundingClientRect();
    const offset = [x - box.left - box.width / 2, y - box.top - box.height / 2];
    return this.centre.map((at, axis) => at + offset[axis] / this.scale);
  }

  /** @param {number} factor @param {number[]} fixed The point of the drawing that stays where it is. */
  zoom(factor, fixed = this.centre) {
    const scale = Math.max(this.#fitScale, Math.min(this.scale * factor, LARGEST));
    this.centre = this.centre.map((at, axis) => fixed[axis] + ((at - fixed[axis]) * this.scale) / scale);
    this.scale = scale;
    this.#apply();
  }

  /** In pixels. @param {number} right @param {number} down */
  pan(right, down) {
    this.centre = [this.centre[0] - right / this.scale, this.centre[1] - down / this.scale];
    this.#apply();
  }

  /** Moves no more than it must. @param {number[][]} points @param {boolean} mayZoom */
  reveal(points, mayZoom) {
    const low = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])) - 110);
    const high = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])) + 110);
    if (mayZoom) {
      const largest = Math.min(...this.#room.map((length, axis) => length / (high[axis] - low[axis])));
      this.scale = Math.max(this.#fitScale, Math.min(this.scale < TOO_SMALL ? READABLE : this.scale, largest));
    }
    this.centre = this.centre.map((at, axis) => {
      const half = this.#room[axis] / this.scale / 2;
      const isInView = at - half <= Math.max(low[axis], 0) && Math.min(high[axis], this.size[axis]) <= at + half;
      return isInView
        ? at
        : mayZoom
          ? (low[axis] + high[axis]) / 2
          : Math.min(Math.max(at, high[axis] - half), low[axis] + half);
    });
    this.#apply();
  }

  #apply() {
    const seen = this.#room.map((length) => length / this.scale);
    this.centre = this.centre.map((at, axis) => {
      const half = Math.min(seen[axis], this.size[axis]) / 2;
      return Math.min(Math.max(at, half), this.size[axis] - half);
    });
    this.#isFitted = this.scale <= this.#fitScale * 1.001;
    const box = [...this.corner, ...seen].join(" ");
    for (const layer of this.layers) if (layer.getAttribute("viewBox") !== box) layer.setAttribute("viewBox", box);
    this.changed();
  }
}
