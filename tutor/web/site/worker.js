// Runs the tutor's Python for the static site. `in_worker.py` is the other half.

import { Saves } from "./saves.js";

const FIRST = ["pyodide.asm.wasm", "python_stdlib.zip", "tutor.bundle"];
const LIBRARY = "/bundles";
const START = `
import importlib, sys

class FetchWhenImported:
    waiting = {"networkx", "chardet", "numpy"}

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if name in cls.waiting:
            if not fetch_bundle(name):
                from looptutor.puzzles.errors import PuzzleError
                raise PuzzleError("part of the tutor could not be downloaded; try again when you are online")
            cls.waiting.remove(name)
            importlib.invalidate_caches()

sys.meta_path.insert(0, FetchWhenImported)
sys.path.append("${LIBRARY}")
from looptutor.tutor.web.in_worker import WorkerApp
WorkerApp
`;

/** Batches of calls that have yet to be answered. @type {string[]} */
const inbox = [];
/** The page revokes this address to interrupt a job: nothing else reaches a busy worker without special headers. */
let token = "";
let wake = () => {};

self.onmessage = ({ data }) => {
  if (data.site) start(data).catch((error) => postMessage({ failure: String(error) }));
  else {
    token = data.token;
    inbox.push(data.batch);
    wake();
  }
};

/** @param {{site: string, set: string, sizes: Record<string, number>}} settings */
async function start({ site, set, sizes }) {
  const saves = new Saves(site, (warning) => postMessage({ warning }));
  /** @type {string[]} */
  const fromOtherTabs = [];
  saves.otherTabs.onmessage = ({ data }) => fromOtherTabs.push(data);
  const stored = saves.load();
  reportDownloads(FIRST.reduce((sum, name) => sum + sizes[name], 0));
  const bundle = fetch(here("tutor.bundle")).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(here("pyodide.mjs"));
  const pyodide = await loadPyodide({ indexURL: here("./") });
  const unpack = (/** @type {ArrayBuffer} */ tar) => pyodide.unpackArchive(tar, "gztar", { extractDir: LIBRARY });
  unpack(await bundle);
  pyodide.globals.set("fetch_bundle", (/** @type {string} */ name) => {
    const tar = fetchNow(here(`${name}.bundle`));
    if (tar) unpack(tar);
    return Boolean(tar);
  });
  const app = pyodide.runPython(START)(JSON.stringify(await stored), site, set, () => !fetchNow(token));
  const session = app.session;
  Object.assign(self, { pyodide }); // for a benchmark, or anyone curious
  for (;;) {
    for (const changes of fromOtherTabs.splice(0)) app.adopt(changes);
    if (inbox.length) for (const batch of inbox.splice(0)) session.receive(batch);
    else if (app.has_jobs()) app.run_job();
    else {
      await new Promise((resolve) => (wake = () => resolve(null)));
      continue;
    }
    saves.write(app.take_changes()); // first, so that what the page shows is as good as stored
    postMessage({ frame: session.frame() });
    await new Promise((resolve) => setTimeout(resolve)); // lets messages in
  }
}

/** @param {string} name */
function here(name) {
  return new URL(name, import.meta.url).href;
}

/** For Python, which cannot wait for a promise. @param {string} address @returns {ArrayBuffer | null} */
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.status === 200 ? request.response : null;
}

/** Pyodide does its own fetching, so the count is taken underneath it. @param {number} total */
function reportDownloads(total) {
  const plainFetch = fetch.bind(self);
  let done = 0;
  self.fetch = async (...request) => {
    const response = await plainFetch(...request);
    const count = (/** @type {Uint8Array} */ chunk) => postMessage({ progress: (done += chunk.length) / total });
    response
      .clone()
      .body?.pipeTo(new WritableStream({ write: count }))
      .catch(() => {});
    return response;
  };
}
