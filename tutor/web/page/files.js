// Files and text coming in by choosing, dropping or pasting, and what the app sends out.

import { byId, h, notice } from "./dom.js";
import { isSite } from "./link.js";

const LARGEST_FILE = 25 * 2 ** 20;
const LONGEST_SIDE = 3000;

/** @param {Give} give */
export function pickFile(give) {
  const picker = /** @type {HTMLInputElement} */ (byId("picker"));
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && sendFile(picker.files[0], give);
  picker.click();
}

/** @param {Give} give It first goes home, if the screen on show takes no puzzle. */
export function watchPastes(give) {
  /** @param {DataTransfer | null} held @param {Event} event */
  const take = (held, event) => {
    const [file, text] = [held?.files[0], held?.getData("text/plain") ?? ""];
    if (!file && (!text.trim() || (event.target instanceof HTMLInputElement && !text.trim().includes("\n")))) return;
    event.preventDefault();
    if (file) sendFile(file, give);
    else if (text.length > LARGEST_FILE / 4) notice("That text is too long to be a puzzle.", true);
    else give("paste", text);
  };
  addEventListener("paste", (event) => take(event.clipboardData, event));
  addEventListener("drop", (event) => take(event.dataTransfer, event));
  addEventListener("dragover", (event) => event.preventDefault());
}

/** @param {File} file @param {Give} give */
async function sendFile(file, give) {
  if (file.size > LARGEST_FILE) return void notice(`${file.name} is too large: a file can be at most 25 MB.`, true);
  const content = isSite && file.type.startsWith("image/") ? await pixelsOf(file).catch(() => null) : file;
  if (!content) return void notice(`This browser cannot read the picture ${file.name}.`, true);
  const reader = new FileReader();
  reader.onload = () => give("file", String(reader.result).split(",")[1] ?? "");
  reader.readAsDataURL(content);
}

/** The site's Python has no decoder, so it gets plain pixels, as a PPM. @param {File} file */
async function pixelsOf(file) {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const pen = /** @type {CanvasRenderingContext2D} */ (h("canvas", { width, height }).getContext("2d"));
  [pen.fillStyle, pen.imageSmoothingQuality] = ["white", "high"];
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  const [rgba, rgb] = [pen.getImageData(0, 0, width, height).data, new Uint8Array(3 * width * height)];
  for (let at = 0; at < rgb.length; at++) rgb[at] = rgba[at + Math.floor(at / 3)];
  return new Blob([`P6\n${width} ${height}\n255\n`, rgb]);
}

/** @param {Effect} effect */
export function carryOut({ kind, text, base64 = "" }) {
  if (kind === "download") {
    const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    h("a", { href, download: text }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  } else if (kind === "copy") {
    const copied = navigator.clipboard?.writeText(text) ?? Promise.reject();
    copied.catch(() => notice(`The browser refused the clipboard. Here it is to copy: ${text}`, true));
  } else notice(text, kind === "warning");
}
