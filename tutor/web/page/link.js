// The line to the app: a socket to `looptutor web`, or a worker on the static site.

import { byId, notice } from "./dom.js";

const RETRY = 1000;
const siteSettings = document.querySelector("meta[name=site]")?.getAttribute("content");
export const isSite = Boolean(siteSettings);

/** One batch of calls is out at a time, so a quick drag costs few frames. */
export class Link {
  /** @type {Call[]} */
  #waiting = [];
  #sent = 0;
  #answered = 0;
  /** @type {((batch: string) => void) | null} */
  #post = null;
  #interrupt = () => {};

  /** @param {(frame: Frame) => void} show @param {() => void} begin Called for each new app, to say where to go. */
  constructor(show, begin) {
    this.show = show;
    this.begin = begin;
  }

  open() {
    if (siteSettings) this.#startWorker(JSON.parse(siteSettings));
    else this.#connect(null);
  }

  get isIdle() {
    return this.#answered === this.#sent;
  }

  /** @param {Call} call @param {boolean} isUrgent Whether a long job should stop for it. @returns {number} Its batch. */
  send(call, isUrgent = false) {
    const batch = this.#sent + 1;
    if (!this.#post) return 0;
    this.#waiting.push(call);
    if (isUrgent) this.#interrupt();
    queueMicrotask(() => this.#flush());
    return batch;
  }

  #flush() {
    if (this.#post && this.isIdle && this.#waiting.length)
      this.#post(JSON.stringify([++this.#sent, this.#waiting.splice(0)]));
  }

  /** @param {string} text */
  #receive(text) {
    const frame = JSON.parse(text);
    this.#answered = Math.max(this.#answered, frame.answered);
    this.show(frame);
    this.#flush();
  }

  /** @param {(() => void) | null} clearNotice */
  #connect(clearNotice) {
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      clearNotice?.();
      clearNotice = null;
      document.body.classList.remove("lost");
      this.#post = (batch) => socket.send(batch);
      this.begin();
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => {
      [this.#post, this.#waiting, this.#answered] = [null, [], this.#sent];
      document.body.classList.add("lost");
      clearNotice ??= notice(
        "The tutor has stopped. Your moves are saved. Run “looptutor web” again, and this page will carry on.",
        true,
      );
      setTimeout(() => this.#connect(clearNotice), RETRY);
    };
  }

  /** @param {object} settings */
  #startWorker(settings) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const bar = /** @type {HTMLProgressElement} */ (byId("loading"));
    const fail = (/** @type {string} */ why) => {
      bar.hidden = true;
      byId("splash-note").textContent =
        `The tutor could not start. Check your connection, and load the page again. (${why})`;
      if (this.#answered) notice("The tutor has stopped. Your moves are saved: load the page again.", true);
    };
    let token = "";
    this.#post = (batch) => worker.postMessage({ batch, token: (token ||= URL.createObjectURL(new Blob())) });
    this.#interrupt = () => {
      URL.revokeObjectURL(token);
      token = "";
    };
    worker.onerror = (event) => fail(event.message ?? "its worker did not load");
    worker.onmessage = ({ data }) => {
      if (data.progress) bar.value = Math.min(data.progress, 1) * 0.9;
      if (data.warning) notice(data.warning, true);
      if (data.failure) fail(data.failure.trim().split("\n").pop());
      if (data.frame && !this.#answered) keepOffline();
      if (data.frame) this.#receive(data.frame);
    };
    worker.postMessage({ ...settings, site: new URL(".", location.href).href });
    this.begin();
  }
}

/** A little after the first screen, so as not to compete with it. Without HTTPS there is no service worker. */
function keepOffline() {
  setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), 1500);
}
