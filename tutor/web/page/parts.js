// The parts that several shapes of view have: words, rows and fields.

import { h, picture, shape } from "./dom.js";

/** @param {View} view @param {(places: Place[]) => void} [pointAt] */
export function words({ words }, pointAt) {
  if (!words) return [];
  const paragraphs = [h("p")];
  for (const { role, text, places } of words.spans) {
    const [first, ...others] = text.split("\n\n");
    paragraphs
      .at(-1)
      ?.append(places && pointAt ? mention(role, first, places, pointAt) : h("span", { class: role }, first));
    paragraphs.push(...others.map((part) => h("p", {}, h("span", { class: role }, part))));
  }
  return [words.heading && h("h2", {}, words.heading), ...paragraphs.filter((each) => each.textContent)];
}

/** @param {string} role @param {string} text @param {Place[]} places @param {(places: Place[]) => void} pointAt */
function mention(role, text, places, pointAt) {
  const onpointerleave = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && pointAt([]);
  return h("span", { class: `${role} mention`, onpointerenter: () => pointAt(places), onpointerleave }, text);
}

/** @param {Row[]} rows @param {(index: number) => unknown} choose @param {(index: number) => unknown} select */
export function rowList(rows, choose, select = () => {}) {
  const items = rows.map((row, index) => {
    if (row.kind === "heading") return h("h2", {}, row.label);
    const attributes = {
      class: `row ${row.kind ?? ""}`,
      "data-id": `row-${index}`,
      "aria-expanded": { open: true, closed: false }[row.kind ?? ""],
      onclick: () => choose(index),
      onfocus: () => select(index),
      onpointermove: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && select(index),
    };
    const cells = (/** @type {string[] | undefined} */ texts) =>
      (texts ?? []).map((text) => text && h("span", { class: "cell" }, text));
    return h(
      "button",
      attributes,
      row.scene && picture(row.scene),
      ...cells(row.before),
      h("span", { class: "label" }, row.label, row.detail && h("small", {}, row.detail)),
      ...cells(row.after),
      ...gauges(row),
    );
  });
  return h("div", { class: rows.some((row) => row.scene) ? "rows pictured" : "rows" }, ...items);
}

/** @param {Element} container @param {number | undefined} selected @param {boolean} takesFocus */
export function markSelected(container, selected, takesFocus) {
  const [before, now] = ["[aria-current]", `[data-id="row-${selected}"]`].map((query) =>
    container.querySelector(query),
  );
  if (before === now) return;
  before?.removeAttribute("aria-current");
  now?.setAttribute("aria-current", "true");
  if (!now?.matches(":hover")) now?.scrollIntoView({ block: "nearest" });
  if (takesFocus) /** @type {HTMLElement | null} */ (now)?.focus({ preventScroll: true });
}

/** @param {Row} row */
function gauges({ share, trend = [] }) {
  if (share === undefined) return [];
  const points = trend.map((value, week) => `${2 + week * 9},${20 - value * 18}`).join(" ");
  return [
    shape("svg", { class: "trend", viewBox: "0 0 49 22", "aria-hidden": true }, shape("polyline", { points })),
    h("progress", { value: share, "aria-hidden": true }),
    h("span", { class: "cell share" }, `${Math.round(100 * share)}%`),
  ];
}

/** A few short options are shown side by side. @param {Field} field @param {number} index @param {Give} give */
export function fieldOf({ label, value, options }, index, give) {
  const id = `field-${index}`;
  const set = (/** @type {Event} */ event) => give("set", index, /** @type {HTMLInputElement} */ (event.target).value);
  if (options && options.length <= 5 && options.join("").length < 34) {
    const buttons = options.map((option) =>
      h(
        "button",
        {
          type: "button",
          "data-id": `${id}-${option}`,
          "aria-pressed": option === value,
          onclick: () => give("set", index, option),
        },
        option,
      ),
    );
    return h(
      "div",
      { class: "field", role: "group", "aria-label": label },
      label,
      h("div", { class: "segments" }, ...buttons),
    );
  }
  const control = options
    ? h(
        "select",
        { "data-id": id, onchange: set },
        ...options.map((option) => h("option", { selected: option === value }, option)),
      )
    : h("input", {
        "data-id": id,
        value,
        oninput: set,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
      });
  return h("label", { class: "field" }, label, control);
}

/** @param {View} view @param {string} id */
export function offered(view, id) {
  return view.commands.find((offer) => offer.id === id);
}
