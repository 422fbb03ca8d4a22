// The page: it draws each view of the app, and sends back commands and keys. It decides nothing about puzzles.

import { byId, h, iconButton, patch } from "./dom.js";
import { carryOut, watchPastes } from "./files.js";
import { openSheet } from "./help.js";
import { followScreens, openingCall, watchHistory } from "./history.js";
import { Link } from "./link.js";
import { showDialog, showMenu } from "./menus.js";
import { offered } from "./parts.js";
import { Table } from "./table.js";

/** These cannot wait for a long job. */
const URGENT = ["close", "release", "drag", "tap", "type", "erase", "undo", "redo", "note", "corner"];
/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "space", "+": "plus", ".": "full_stop" };
const TICK = 500;
const SITE_TITLE = document.title;

/** The screen on show, and any dialog over it. @type {View[]} */
let views = [];
let addresses = "";
let usesKeys = false;
/** The batch with which the browser last moved. Until it is answered, the history is ahead of the app. */
let journey = 0;

/** @param {Call} call */
function travel(call) {
  [addresses, journey] = ["", link.send(call, true)];
}

const link = new Link(show, () => travel(openingCall()));
/** @type {Give} */
const give = (command, ...parts) =>
  link.send(["do", views.at(-1)?.number, command, ...parts], URGENT.includes(command));
const table = new Table(give);

/** @param {Frame} frame */
function show(frame) {
  const before = views[0]?.number;
  views = frame.changes.map((changes, index) => {
    const parts = Object.entries({ ...views[index], ...changes }).filter(([, part]) => part !== null);
    return /** @type {View} */ (/** @type {unknown} */ (Object.fromEntries(parts)));
  });
  const [view, dialog] = views;
  const isBoard = view.shape === "board";
  [byId("splash").hidden, byId("menu").hidden, byId("table").hidden] = [true, isBoard, !isBoard];
  if (view.number !== before) /** @type {HTMLDialogElement} */ (byId("sheet")).close();
  showBar(view);
  if (isBoard) table.show(view, frame.answered, usesKeys);
  else showMenu(view, give, usesKeys && !dialog);
  showDialog(dialog, give, usesKeys);
  if (isBoard && view.number !== before && !dialog) byId("board").focus({ preventScroll: true });
  frame.effects.forEach(carryOut);
  if (frame.answered >= journey && addresses !== (addresses = JSON.stringify(frame.addresses)))
    followScreens(frame.addresses);
}

/** @param {View} view */
function showBar(view) {
  const isHome = view.screen === "home";
  patch(byId("leave"), isHome, () => [
    isHome
      ? h("img", { src: new URL("icon.svg", import.meta.url), alt: "" })
      : iconButton("close", "Go back", () => history.back()),
  ]);
  patch(byId("others"), isHome, () => [
    isHome ? iconButton("theme", "Light or dark", switchTheme) : iconButton("more", "More", showSheet),
  ]);
  byId("zoom").hidden = view.shape !== "board";
  const [name, ...others] = view.title ?? [];
  patch(byId("title"), view.title, () => [name, others.length > 0 && h("small", {}, others.join(" · "))]);
  const title = isHome ? SITE_TITLE : `${name} · ${SITE_TITLE}`;
  if (document.title !== title) document.title = title;
}

function showSheet() {
  openSheet(views[0], (offer) => (views[0].shape === "board" ? table.run(offer) : give(offer.id)), switchTheme);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const [view, target] = [views.at(-1), /** @type {Element} */ (event.target)];
  if (!view || event.altKey || event.isComposing || target.closest("#sheet")) return;
  if (["Shift", "Control", "Meta"].includes(event.key)) return;
  setUsesKeys(true);
  const key = KEY_NAMES[event.key] ?? (event.key.length > 1 ? event.key.replace("Arrow", "").toLowerCase() : event.key);
  const isArrow = event.key.startsWith("Arrow");
  const hasCtrl = event.ctrlKey || event.metaKey;
  const isNative =
    key === "tab" ||
    (target.closest("button") && ["enter", "space"].includes(key)) ||
    (target.closest("input, select") && key !== "escape");
  if (isNative || /^f\d+$/.test(key) || (hasCtrl && !isArrow && !["z", "y"].includes(key))) return;
  event.preventDefault();
  if (key === "?" && views.length === 1) showSheet();
  else if (view.shape === "board" && key.startsWith("page")) byId("reading").scrollBy(0, key === "pageup" ? -120 : 120);
  else {
    const name = `${hasCtrl ? "ctrl+" : isArrow && event.shiftKey ? "shift+" : ""}${key}`;
    link.send(
      ["key", name, event.key.length === 1 && !hasCtrl ? event.key : null],
      key === "escape" || Boolean(view.input),
    );
  }
}

/** The cursor shows only for the keyboard. @param {boolean} isSo */
function setUsesKeys(isSo) {
  usesKeys = isSo;
  document.body.classList.toggle("keys", isSo);
}

function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  remembered(() => localStorage.setItem("theme", root.dataset.theme ?? ""));
}

/** A browser may refuse storage, which the worker reports. @template T @param {() => T} use */
function remembered(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => {
  document.documentElement.dataset.theme =
    remembered(() => localStorage.getItem("theme")) ?? (systemIsDark.matches ? "dark" : "light");
};
followTheme();
systemIsDark.addEventListener("change", followTheme);

addEventListener("keydown", onKey);
addEventListener("pointerdown", () => setUsesKeys(false), true);
for (const dialog of document.querySelectorAll("dialog")) {
  const leave = () => (dialog.id === "sheet" ? dialog.close() : give("close"));
  dialog.addEventListener("pointerdown", (event) => event.target === byId("sheet") && leave());
  dialog.addEventListener("cancel", (event) => [event.preventDefault(), leave()]);
}
watchHistory(travel);
watchPastes((command, ...parts) => {
  const view = views.at(-1);
  return view && offered(view, command) ? give(command, ...parts) : link.send(["at-home", command, ...parts], true);
});

let lastTick = performance.now();
setInterval(() => {
  if (!link.isIdle && !document.hidden) return;
  const seconds = (-lastTick + (lastTick = performance.now())) / 1000;
  if (!document.hidden && views.at(-1)?.shape !== "menu") link.send(["tick", seconds]);
}, TICK);
link.open();
