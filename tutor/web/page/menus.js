// Menus and forms, as a screen or in a dialog.

import { byId, commandButton, h, icon, iconButton, patch, picture } from "./dom.js";
import { pickFile } from "./files.js";
import { fieldOf, markSelected, offered, rowList, words } from "./parts.js";

const PRIMARY = ["submit", "go-on"];
/** Each row, or the bar, stands for these. */
const ELSEWHERE = ["choose", "close", "discard"];

/** @param {View} view @param {Give} give @param {boolean} usesKeys */
export function showMenu(view, give, usesKeys) {
  const menu = byId("menu");
  const isNew = patch(menu, view.number, () =>
    ["tabs", "controls", "preview", "foot"].map((name) => h("div", { class: name })),
  );
  const [tabs, controls, preview, foot] = menu.children;
  menu.className = view.screen === "home" ? "home" : view.fields ? "form" : view.rows ? "list" : "pictures";
  if (isNew) menu.scrollTop = 0;
  if (view.screen === "home") {
    patch(controls, view.rows, () => cards(view.rows ?? [], give));
    return void (usesKeys && markSelected(controls, view.selected, true));
  }
  const tab = (/** @type {string} */ name, /** @type {number} */ index) =>
    h(
      "button",
      { "data-id": `tab-${index}`, "aria-pressed": index === view.tab, onclick: () => give("tab", index) },
      name,
    );
  patch(tabs, [view.tabs, view.tab], () => [view.tabs && h("div", { class: "segments" }, ...view.tabs.map(tab))]);
  showControls(controls, view, give, usesKeys);
  const pictures = view.rows?.some((row) => row.scene) ? [] : view.pictures;
  const figures = () =>
    pictures.map((each) => h("figure", {}, picture(each), each.caption && h("figcaption", {}, each.caption)));
  patch(preview, [pictures, view.words], () =>
    pictures.length
      ? [h("div", { class: "figures" }, ...figures()), h("div", { class: "words", role: "status" }, ...words(view))]
      : [],
  );
  showFoot(foot, view, give);
}

/** @param {View | undefined} view @param {Give} give @param {boolean} usesKeys */
export function showDialog(view, give, usesKeys) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const isNew = patch(dialog, view?.number, () =>
    view ? [h("header"), h("div", { class: "controls" }), h("div", { class: "foot" })] : [],
  );
  if (!view) return dialog.close();
  const [header, controls, foot] = dialog.children;
  patch(header, view.title, () => [
    h("h2", { id: "dialog-title" }, view.title?.join(" · ")),
    iconButton("dismiss", "Cancel", () => give("close")),
  ]);
  if (!dialog.open) dialog.showModal();
  showControls(controls, view, give, true);
  showFoot(foot, view, give);
  const box = controls.querySelector("input");
  if (isNew && box && (usesKeys || matchMedia("(pointer: fine)").matches)) {
    box.focus();
    box.select();
  }
}

/** @param {Element} container @param {View} view @param {Give} give @param {boolean} usesKeys */
function showControls(container, view, give, usesKeys) {
  const { rows, fields = [] } = view;
  const select = (/** @type {number} */ index) =>
    container.querySelector(`[data-id="row-${index}"][aria-current]`) ?? give("select", index);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    give("submit");
  };
  // A box is left alone while it is typed in.
  patch(container, [rows, view.caption, fields.map((field) => (field.options ? field : field.label))], () => [
    view.caption && h("p", { class: "aside" }, view.caption),
    rows &&
      withBins(
        rowList(rows, (index) => give("choose", index), select),
        rows,
        give,
      ),
    offered(view, "file") &&
      h("button", { class: "drop", onclick: () => pickFile(give) }, icon("open"), "Choose a screenshot, photo or file"),
    fields.length > 0 &&
      h(
        "form",
        { onsubmit },
        ...fields.map((field, index) => fieldOf(field, index, give)),
        h("input", { type: "submit", hidden: true }),
      ),
  ]);
  markSelected(container, view.selected, usesKeys);
}

/** @param {Element} container @param {View} view @param {Give} give */
function showFoot(container, view, give) {
  const offers = view.commands.filter((offer) => offer.rank === "main" && !ELSEWHERE.includes(offer.id));
  if (!container.children.length)
    container.append(h("div", { class: "said", "aria-live": "polite" }), h("div", { class: "buttons" }));
  patch(container.children[0], [view.note, view.problem, view.progress], () => [
    view.progress !== undefined && h("progress", { "aria-label": "Working" }),
    view.note && h("p", {}, view.note),
    view.problem && h("p", { class: "failure" }, view.problem),
  ]);
  patch(container.children[1], offers, () =>
    offers
      .toReversed()
      .map((offer) => commandButton(offer, () => give(offer.id), PRIMARY.includes(offer.id) ? "primary" : "chip")),
  );
}

/** @param {Element} list @param {Row[]} rows @param {Give} give */
function withBins(list, rows, give) {
  for (const [index, element] of [...list.children].entries()) {
    if (rows[index].kind !== "saved") continue;
    const pair = h("div", { class: "with-bin" });
    element.replaceWith(pair);
    pair.append(
      element,
      iconButton("discard", `Discard ${rows[index].label}`, () => [give("select", index), give("discard")]),
    );
  }
  return list;
}

/** Home: each row is a card, and those with a picture are larger. @param {Row[]} rows @param {Give} give */
function cards(rows, give) {
  const items = rows.map((row, index) => {
    if (row.kind === "heading") return h("h2", {}, row.label);
    const look = index === 0 ? "card first" : row.scene ? "card pictured" : "card";
    return h(
      "button",
      {
        class: look,
        "data-id": `row-${index}`,
        "data-command": row.command,
        onclick: () => give("choose", index),
        onfocus: () => give("select", index),
      },
      row.scene ? picture(row.scene) : icon(row.command ?? ""),
      h("span", { class: "label" }, row.label, h("small", {}, row.about)),
    );
  });
  return [withBins(h("div", { class: "cards" }, ...items), rows, give)];
}
