// A board with its words and commands.

import { Board } from "./board.js";
import { byId, commandButton, h, icon, iconButton, patch, shape } from "./dom.js";
import { guide, shades } from "./help.js";
import { markSelected, offered, rowList, words } from "./parts.js";
import { Pointers } from "./pointers.js";

const PRIMARY = ["hint", "forward", "go-on", "accept", "suggest"];
const AS_ICONS = ["undo", "redo", "back", "replay-back", "replay"];
/** The board, the bar or the Hint button stands for these. */
const ELSEWHERE = ["mark", "cross", "notes", "choose", "onward", ...AS_ICONS];

export class Table {
  /** @param {Give} give */
  constructor(give) {
    this.give = give;
    this.board = new Board();
    this.pointers = new Pointers(this.board, give);
    /** @type {[View, number, boolean] | null} */
    this.shown = null;
  }

  /** @param {View} view @param {number} answered @param {boolean} usesKeys */
  show(view, answered, usesKeys) {
    const { give, board, pointers } = this;
    if (view.number !== pointers.view?.number) [pointers.tool, pointers.picking] = ["mark", null];
    // The first loop has the player choose the tool. A drill that names its mark need not.
    if (view.screen === "question" && view.teaches === "cross" && view.number !== pointers.view?.number)
      pointers.tool = "cross";
    if (view.teaches === "draw" && pointers.view?.teaches === "cross") pointers.tool = "mark";
    this.shown = [view, answered, usesKeys];
    pointers.view = view;
    board.show(view, answered, usesKeys);
    const how = view.teaches_input || view.teaches ? guide(view) : "";
    const said = () =>
      pointers.picking
        ? [h("h2", {}, "Which place?"), h("p", {}, "Choose it on the board.")]
        : [...words(view, (places) => board.pointAt(places)), how && h("p", { class: "aside" }, how)];
    const before = [...byId("words").querySelectorAll("span")].map((span) => span.textContent);
    if (patch(byId("words"), [view.words, how, !pointers.picking], said)) {
      scrollToNews(before);
      board.pointAt([]);
    }
    patch(byId("extras"), [view.timeline, view.key], () => extras(view));
    const command = offered(view, "go-to") ? "go-to" : "choose";
    byId("table").dataset.rows = view.rows?.length ? command : "";
    patch(byId("choices"), [view.number, view.rows], () => [
      view.rows && rowList(view.rows, (index) => give(command, index)),
    ]);
    if (byId("choices").offsetParent) markSelected(byId("choices"), view.selected, false);
    const primary = afterSolving(view) ?? view.commands.find((offer) => PRIMARY.includes(offer.id));
    const chips = view.commands.filter(
      (offer) =>
        offer !== primary &&
        !ELSEWHERE.includes(offer.id) &&
        (offer.rank === "side" || (offer.rank === "main" && offer.id !== "close")),
    );
    patch(byId("palette"), view.palette, () => (view.palette ? this.#palette(view.palette) : []));
    if (patch(byId("chips"), chips, () => chips.map((offer) => commandButton(offer, () => this.run(offer), "chip"))))
      byId("chips").scrollLeft = 0;
    this.#showToolbar(view, primary);
  }

  /** A pointer that has come to a button is no longer on the place that it means. @param {Offer} offer */
  run(offer) {
    if (!offer.at_cursor || this.shown?.[2]) return void this.give(offer.id);
    this.pointers.picking = (place) => {
      this.pointers.picking = null;
      this.give("point", ...place);
      this.give(offer.id);
    };
    this.#showAgain();
  }

  #showAgain() {
    if (this.shown) this.show(...this.shown);
  }

  /** @param {[string, string][]} palette */
  #palette(palette) {
    const keys = palette.map(([key, label]) =>
      h("button", { "data-id": `type-${key}`, "data-label": label, onclick: () => this.give("type", key) }, label),
    );
    return [...keys, iconButton("discard", "Erase this clue", () => this.give("erase"), { class: "" })];
  }

  /** @param {View} view @param {Offer | undefined} primary */
  #showToolbar(view, primary) {
    const icons = view.commands.filter((offer) => AS_ICONS.includes(offer.id));
    const tool = view.input === "notes" ? "note" : this.pointers.tool;
    const tools =
      offered(view, "cross") && !afterSolving(view)
        ? ["mark", "cross", ...(offered(view, "notes") ? ["note"] : [])]
        : [];
    const take = (/** @type {string} */ chosen) => {
      if ((chosen === "note") !== (tool === "note")) this.give("notes");
      if (chosen !== "note") this.pointers.tool = chosen;
      this.pointers.picking = null;
      this.#showAgain();
    };
    const toolButton = (/** @type {string} */ each) => {
      const name = each === "mark" ? "line" : each;
      return h(
        "button",
        { "data-id": `tool-${each}`, "aria-pressed": each === tool, onclick: () => take(each) },
        icon(name),
        h("small", {}, each === "cross" && shades(view) ? "×, Dot" : name),
      );
    };
    patch(byId("toolbar"), [tools, tool, icons, primary], () => [
      tools.length > 0 &&
        h(
          "div",
          { class: "segments tools", role: "group", "aria-label": "What a touch makes" },
          ...tools.map(toolButton),
        ),
      ...icons.map((offer) => iconButton(offer.id, offer.label, () => this.give(offer.id))),
      primary && commandButton(primary, () => this.give(primary.id), "primary"),
    ]);
    // The button keeps its name on every rung, and shows underneath what comes next.
    const hint = byId("toolbar").querySelector("[data-id=hint]");
    hint?.setAttribute("aria-label", "Hint");
    hint?.setAttribute("data-next", offered(view, "onward")?.label ?? "");
  }
}

/** Where an argument goes on from the page before, its new part must be in view. @param {(string | null)[]} before */
function scrollToNews(before) {
  const [reading, spans] = [byId("reading"), [...byId("words").querySelectorAll("span")]];
  const opening = (/** @type {(string | null)[]} */ texts) => texts.find(Boolean);
  const goesOn = opening(before) === opening(spans.map((span) => span.textContent));
  const news = goesOn && spans.find((span) => span.textContent && !before.includes(span.textContent));
  const isArgued = spans.some((span) => span.matches(".evidence, .supposed, .failure"));
  reading.scrollTop = news && isArgued ? news.offsetTop - 8 : 0;
}

/** The way on from a solved game. @param {View} view */
function afterSolving(view) {
  return offered(view, "path") ?? (offered(view, "review") && offered(view, "next-puzzle"));
}

/** @param {View} view */
function extras({ timeline, key = {} }) {
  const moments = Object.entries(timeline?.moments ?? {}).filter(([, shares]) => shares.length);
  const dot = (/** @type {string} */ kind, /** @type {number} */ share) =>
    shape("circle", { class: kind, cx: `${3 + 94 * share}%`, cy: 11, r: kind === "now" ? 9 : 5 });
  const keyed = [...Object.entries(key), ...moments.map(([kind]) => [kind, kind])];
  return [
    timeline &&
      shape(
        "svg",
        { class: "timeline", role: "img", "aria-label": "The game's timeline" },
        shape("line", { x1: "3%", x2: "97%", y1: 11, y2: 11 }),
        ...moments.flatMap(([kind, shares]) => shares.map((share) => dot(kind, share))),
        dot("now", timeline.now),
      ),
    keyed.length > 0 &&
      h("p", { class: "key" }, ...keyed.map(([role, meaning]) => h("span", { class: `sample ${role}` }, meaning))),
  ];
}
