// Making elements. Text is only ever added as text.

const SVG = "http://www.w3.org/2000/svg";
/** @type {Record<string, string>} */
const ICONS = {
  close: "M15 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  "replay-back": "M15 5l-7 7 7 7",
  replay: "M9 5l7 7-7 7",
  dismiss: "M6 6l12 12M18 6L6 18",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  help: "M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2.3M12 17v.1M12 3a9 9 0 100 18 9 9 0 000-18",
  theme: "M20 14A8 8 0 0110 4a8 8 0 1010 10",
  line: "M4 18h8V6h8",
  cross: "M7 7l10 10M17 7L7 17",
  note: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  "zoom-in": "M12 6v12M6 12h12",
  "zoom-out": "M6 12h12",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  discard: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  new: "M12 5v14M5 12h14",
  open: "M4 8h4l2-3h4l2 3h4v11H4zM12 10a3 3 0 100 6 3 3 0 000-6",
  lessons: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  practise: "M12 4a8 8 0 100 16 8 8 0 000-16M12 9a3 3 0 100 6 3 3 0 000-6",
  finished: "M10 4a6 6 0 100 12 6 6 0 000-12M15 15l5 5",
  progress: "M5 20v-6M12 20V9M19 20V4",
  drafts: "M4 20l1-4L16 5l3 3L8 19z",
  rules: "M12 5h7v14H5v-7h7z",
  uniqueness: "M9 8l3-3v14M8 19h8",
  backup: "M12 4v11M7 11l5 5 5-5M5 20h14",
  daily: "M5 6h14v14H5zM5 10h14M9 4v3M15 4v3",
  placement: "M4 18l5-6 4 3 7-9M15 6h5v5",
  pause: "M9 6v12M15 6v12",
};

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes One whose name begins with "on" is a listener.
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Record<string, unknown>} attributes @param {...Child} children */
export function shape(tag, attributes, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

/** @template {Element} E @param {E} element @param {Record<string, unknown>} attributes @param {Child[]} children */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== undefined && (value !== false || name.startsWith("aria-")))
      element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} name */
export function icon(name) {
  const path = ICONS[name];
  return path
    ? shape("svg", { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": true }, shape("path", { d: path }))
    : null;
}

/** @param {string} name @param {string} label @param {() => unknown} onclick @param {Record<string, unknown>} more */
export function iconButton(name, label, onclick, more = {}) {
  return h(
    "button",
    { class: "round", "aria-label": label, title: label, "data-id": name, onclick, ...more },
    icon(name),
  );
}

/** @param {Offer} offer @param {() => unknown} onclick @param {string} look */
export function commandButton(offer, onclick, look = "") {
  const title = offer.key ? `${offer.label} (${offer.key})` : undefined;
  return h("button", { class: look, "data-id": offer.id, title, onclick }, offer.label);
}

/** The shapes come from the tutor's own painter, which escapes any text. @param {Drawn} drawn */
export function picture(drawn) {
  const svg = shape("svg", {
    class: "drawing",
    viewBox: `0 0 ${drawn.size.join(" ")}`,
    role: "img",
    "aria-label": drawn.name,
  });
  svg.innerHTML = drawn.svg;
  return svg;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fills a container again if what it shows has changed, and keeps the focus where it was. Returns whether it did.
 * @param {Element} container @param {unknown} state @param {() => Child[]} build
 */
export function patch(container, state, build) {
  const key = JSON.stringify(state) ?? "";
  if (shown.get(container) === key) return false;
  shown.set(container, key);
  const focused = container.contains(document.activeElement) && document.activeElement?.getAttribute("data-id");
  container.replaceChildren(...present(build()));
  if (focused) focusOn(container, focused);
  return true;
}

/** @param {Element} container @param {string} id */
export function focusOn(container, id) {
  /** @type {HTMLElement | null} */ (container.querySelector(`[data-id="${CSS.escape(id)}"]`))?.focus({
    preventScroll: true,
  });
}

/** @param {string} text @param {boolean} isWarning @returns {() => void} Takes it away. */
export function notice(text, isWarning = false) {
  const notices = byId("notices");
  const remove = () => note.remove();
  const note = h("p", { class: isWarning ? "notice warning" : "notice", role: "alert" }, text);
  if (isWarning) note.append(iconButton("dismiss", "Dismiss", remove));
  else setTimeout(remove, 4000);
  notices.append(note);
  notices.togglePopover?.(false); // so that it lies over any dialog that has opened since
  notices.togglePopover?.(true);
  return remove;
}
