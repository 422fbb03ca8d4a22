// How to work the board in a browser, and the sheet that lists a screen's commands.

import { byId, h, iconButton } from "./dom.js";

const TOUCH = {
  marks: "Drag or tap to draw. For a cross, first choose Cross below.",
  draw: "Drag your finger along the dashes, with Line chosen below.",
  cross: "With Cross chosen below, tap the place.",
  shade: "Tap the marked cell.",
  between:
    "Tap where four cells meet to colour that spot, and drag to paint on. Tap just off a cell's middle for an arc.",
  shading: "Drag to draw, and tap a cell to shade it. “×, Dot” crosses an edge, or dots a cell that is on the loop.",
  notes: "Tap the middle of a cell to colour it, and drag to paint on. Tap its corner for a corner note.",
  clues: "Tap a cell, then choose its clue below.",
  view: "In a game, a second tap on a line makes a cross. Two fingers zoom and move the board.",
};
const MOUSE = {
  marks: "Click or drag to draw. The right button makes crosses.",
  draw: "Drag along the dashes.",
  cross: "Click the place with the right button, or with Cross chosen below.",
  shade: "Click the marked cell.",
  between:
    "Click where four cells meet to colour that spot, and drag to paint on. Click just off a cell's middle for an arc.",
  shading:
    "Drag to draw, and click a cell to shade it. The right button crosses an edge, or dots a cell that is on the loop.",
  notes:
    "Click the middle of a cell to colour it, and drag to paint on; the right button colours its region. Click its corner for a corner note.",
  clues: "Click a cell for its next clue, or type one. The right button erases.",
  view: "Ctrl and the wheel zoom the board. With the keyboard, the arrows move a cursor, space marks, x crosses, and w a s d draw.",
};
const MEANINGS = {
  known: "found earlier",
  evidence: "the evidence",
  new: "new in this step",
  supposed: "only supposed",
  failure: "where it fails",
};

const sentences = () => (matchMedia("(pointer: coarse)").matches ? TOUCH : MOUSE);

/** @param {View} view */
export function guide(view) {
  const { input, teaches } = view;
  if (input === "notes" && !view.pictures[0].inset) return sentences().between;
  if (teaches) return sentences()[teaches].replace("Cross", shades(view) ? "“×, Dot”" : "Cross");
  return input ? sentences()[input === "marks" && shades(view) ? "shading" : input] : "";
}

/** @param {View} view @param {(offer: Offer) => void} run @param {() => void} switchTheme */
export function openSheet(view, run, switchTheme) {
  const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
  const row = (/** @type {string} */ label, /** @type {string} */ key, /** @type {() => void} */ act) =>
    h(
      "button",
      { class: "row", onclick: () => [sheet.close(), act()] },
      h("span", { class: "label" }, label),
      key && h("kbd", { "aria-hidden": true }, key),
    );
  const isBoard = view.shape === "board";
  // What works at the cursor is for the keyboard.
  const byKey = ["mark", "cross", "note", "colour-region", "erase", "choose", "onward", "close"];
  const offers = view.commands.filter((offer) => offer.label && !byKey.includes(offer.id) && view.screen !== "home");
  const ranks = ["more", "side", "quiet", "main"];
  const samples = Object.entries(MEANINGS).map(([role, meaning]) => h("span", { class: `sample ${role}` }, meaning));
  sheet.replaceChildren(
    h(
      "header",
      {},
      h("h2", { id: "sheet-title" }, "More"),
      iconButton("dismiss", "Close", () => sheet.close()),
    ),
    h(
      "div",
      { class: "controls" },
      h(
        "div",
        { class: "rows columns" },
        ...offers
          .toSorted((a, b) => ranks.indexOf(a.rank) - ranks.indexOf(b.rank))
          .map((offer) => row(offer.label, offer.key, () => run(offer))),
        row("Light or dark", "", switchTheme),
      ),
      view.about && h("p", {}, view.about),
      isBoard && h("p", { class: "aside" }, `${guide(view)} ${sentences().view}`),
      isBoard && h("p", { class: "key" }, ...samples),
    ),
  );
  sheet.showModal();
}

/** Whether the board's cells can be marked, as well as its edges. @param {View} view */
export function shades({ pictures }) {
  return pictures[0].places.some((row, y) => y % 2 === 0 && /^(..)*\S/.test(row));
}
