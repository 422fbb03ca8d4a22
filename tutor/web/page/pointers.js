// Fingers and the mouse on the board: which place they mean, as the app's gestures. Two fingers move the view.

/** In half-cells: how near a drag must come to a point, and a tap to the middle of a cell. */
const [REACH, MIDDLE] = [0.8, 0.62];
/** In pixels: a finger that moves less has not begun to drag. */
const STILL = 6;

/** @typedef {{tool: string, down: MouseEvent, start: Place, last: Place, isBegun: boolean, sign?: string}} Stroke */

export class Pointers {
  /** What a touch or the left button makes: "mark" or "cross". */
  tool = "mark";
  /** While set, it takes the next place that is touched. @type {((place: Place) => void) | null} */
  picking = null;
  /** @type {View | null} */
  view = null;
  /** @type {Map<number, PointerEvent>} */
  #held = new Map();
  /** @type {Stroke | null} */
  #stroke = null;
  #hovered = "";

  /** @param {import("./board.js").Board} board @param {Give} give */
  constructor(board, give) {
    this.board = board;
    this.give = give;
    const { element, viewport } = board;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#up(event));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    // Or a quick stroke counts as a fling, which swallows the next tap on a button.
    element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    const onWheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      if (viewport.isZoomed && !event.ctrlKey) viewport.pan(-event.deltaX, -event.deltaY);
      else if (event.ctrlKey)
        viewport.zoom(
          Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100),
          viewport.pointAt(event.clientX, event.clientY),
        );
    };
    element.addEventListener("wheel", onWheel, { passive: false });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.board.element.setPointerCapture(event.pointerId);
    this.#held.set(event.pointerId, event);
    const input = this.view?.input;
    const isOnRuler = event.target !== this.board.element; // it hides what lies under it, so it only pans
    if (this.#held.size > 1 || event.button === 1 || !input || isOnRuler) return this.#end(false);
    const isNote = input === "notes" || event.ctrlKey || event.metaKey;
    // Where a wrong mark counts against the player, a cross must not be reached by way of a line.
    const cycles = event.pointerType !== "mouse" && this.view?.screen === "play";
    const plain = this.tool === "mark" && cycles ? "either" : this.tool;
    const tool = this.picking
      ? "pick"
      : input === "clues"
        ? "clue"
        : isNote
          ? "note"
          : event.button === 2
            ? "cross"
            : plain;
    const at = this.board.under(event);
    const start =
      tool === "clue" ? nearest(at, this.board.picture?.inset) : tool === "note" ? nearest(at, 1) : this.#markAt(at);
    this.#stroke = {
      tool,
      down: event,
      start,
      last: tool === "note" ? start : nearest(at),
      isBegun: false,
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [before, stroke] = [this.#held.get(event.pointerId), this.#stroke];
    if (!before) return this.#hover(event);
    this.#held.set(event.pointerId, event);
    if (stroke && ["clue", "pick"].includes(stroke.tool) && apart(stroke.down, event) > 2 * STILL) this.#stroke = null;
    else if (stroke && (stroke.isBegun || apart(stroke.down, event) > STILL))
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) this.#drag(stroke, each);
    if (stroke) return;
    const { viewport } = this.board;
    const other = [...this.#held.values()].find((held) => held !== event);
    const share = other ? 0.5 : 1;
    viewport.pan(share * (event.clientX - before.clientX), share * (event.clientY - before.clientY));
    if (!other) return;
    const middle = viewport.pointAt((event.clientX + other.clientX) / 2, (event.clientY + other.clientY) / 2);
    viewport.zoom(apart(event, other) / (apart(before, other) || 1), middle);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#held.delete(event.pointerId);
    this.#end(event.type === "pointerup");
  }

  /** The path under the mouse lights up. @param {PointerEvent} event */
  #hover(event) {
    const place = this.#markAt(this.board.under(event));
    if (this.view?.input === "marks" && String(place) !== this.#hovered && this.board.signAt(place))
      this.give("point", ...place);
    this.#hovered = String(place);
  }

  /** @param {Stroke} stroke @param {MouseEvent} event */
  #drag(stroke, event) {
    const at = this.board.under(event);
    const to = nearest(at, stroke.tool === "note" ? 1 : 0);
    if (
      ["clue", "pick"].includes(stroke.tool) ||
      distance(at, to) > REACH ||
      !this.board.signAt(to) ||
      distance(to, stroke.last) === 0
    )
      return;
    this.#begin(stroke);
    this.board.isInking = stroke.tool !== "note";
    while (distance(stroke.last, to)) {
      const [y, x] = stroke.last;
      /** @type {Place} */
      const way = Math.abs(to[0] - y) > Math.abs(to[1] - x) ? [Math.sign(to[0] - y), 0] : [0, Math.sign(to[1] - x)];
      /** @type {Place} */
      const edge = [y + way[0], x + way[1]];
      stroke.last = [y + 2 * way[0], x + 2 * way[1]];
      const [batch, now] = [this.give("drag", ...stroke.last), this.board.signAt(edge)];
      if (stroke.tool === "note" || now === " ") continue;
      const made = stroke.tool === "cross" ? "x" : "+";
      stroke.sign ??= now === made ? "." : made;
      if ((stroke.sign === ".") === (now === made)) this.board.ink(edge, stroke.sign, batch);
    }
  }

  /** @param {Stroke} stroke @param {Place} from */
  #begin(stroke, from = stroke.last) {
    if (stroke.isBegun) return;
    stroke.isBegun = true;
    this.give("point", ...from);
    this.give("press", stroke.tool, ...stroke.last);
  }

  /** @param {boolean} isMeant False when a second finger, or the browser, has taken over. */
  #end(isMeant) {
    const stroke = this.#stroke;
    this.#stroke = null;
    this.board.isInking = false;
    if (stroke?.isBegun) this.give("release", false);
    else if (stroke && isMeant && this.board.signAt(stroke.start)) this.#tap(stroke);
  }

  /** @param {Stroke} stroke */
  #tap(stroke) {
    const { tool, start, down } = stroke;
    const now = this.board.signAt(start);
    if (tool === "pick") this.picking?.(start);
    else if (tool === "note") this.#note(stroke);
    else if (tool === "clue") {
      const [y, x] = this.view?.cursor?.at ?? start;
      const isTouch = /** @type {PointerEvent} */ (down).pointerType !== "mouse";
      if (isTouch && distance(start, [y, x])) this.give("step", (start[0] - y) / 2, (start[1] - x) / 2);
      else this.give("tap", ...start, down.button === 2);
    } else if (now !== " ") {
      this.#begin(stroke, start);
      const made = tool === "cross" || (tool === "either" && now !== ".") ? "x" : "+";
      this.board.ink(start, now === made ? "." : made, this.give("release"));
    }
  }

  /** The middle of a tile is its colour, and the rest of it a corner or a side. @param {Stroke} stroke */
  #note({ start, down }) {
    const at = this.board.under(down);
    const [y, x] = [at[0] - start[0], at[1] - start[1]];
    const isCorner = Math.min(Math.abs(y), Math.abs(x)) > 0.36;
    const isSide = !isCorner && Math.max(Math.abs(y), Math.abs(x)) > 0.7;
    this.give("point", ...(isSide ? nearestEdge(at) : start));
    if (isCorner) this.give("corner", Math.sign(y), Math.sign(x));
    else this.give(down.button === 2 ? "colour-region" : "note");
  }

  /** The middle of a cell that can be shaded, or else the nearest edge. @param {Place} at */
  #markAt(at) {
    const point = nearest(at);
    return distance(at, point) < MIDDLE && this.board.signAt(point)?.trim() ? point : nearestEdge(at);
  }
}

/** A point, or with an `offset` of 1 a tile. @param {Place} at @returns {Place} */
function nearest([y, x], offset = 0) {
  return [2 * Math.round((y - offset) / 2) + offset, 2 * Math.round((x - offset) / 2) + offset];
}

/** @param {Place} at @returns {Place} */
function nearestEdge(at) {
  const [point, tile] = [nearest(at), nearest(at, 1)];
  return Math.abs(at[0] - point[0]) < Math.abs(at[1] - point[1]) ? [point[0], tile[1]] : [tile[0], point[1]];
}

/** @param {Place} a @param {Place} b */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** @param {MouseEvent} a @param {MouseEvent} b */
function apart(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
