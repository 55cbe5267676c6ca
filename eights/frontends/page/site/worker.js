// Runs the game under Pyodide. A request's files are stored before its reply is sent.
import { StoredFolder } from "./folder.js";
// @ts-expect-error Pyodide gives this part no types.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const FOLDER = "/eights";

async function load() {
  const download = fetch("eights.zst").then((response) => response.arrayBuffer());
  const python = await loadPyodide({ indexURL: ".", createPyodideModule });
  performance.mark("Python has started"); // The benchmark counts from here.
  unpack(python, await download);
  const device = python.pyimport("eights.device").Device(FOLDER, self.name);
  return { python, device, folder: new StoredFolder(python.FS, FOLDER) };
}

/**
 * Puts the game's files where Python looks for modules.
 * @param {import("./pyodide.js").PyodideAPI} python
 * @param {ArrayBuffer} packed As tools/site/pack.py writes it.
 */
function unpack(python, packed) {
  const bytes = python.pyimport("compression.zstd").decompress(python.toPy(packed));
  const files = python.pyimport("marshal").loads(bytes);
  for (const [path, data] of files.toJs()) {
    python.FS.mkdirTree(`${python.FS.cwd()}/${path.replace(/[^/]+$/, "")}`);
    python.FS.writeFile(path, data);
  }
  bytes.destroy();
  files.destroy();
}

const loaded = load();
let queue = Promise.resolve();

/** @param {{action: string, given: unknown[]}} request */
async function answer({ action, given }) {
  const { python, device, folder } = await loaded;
  let file;
  const isStored = await folder.change(() => {
    file = device[action](...given.map((each) => python.toPy(each)))?.toJs();
  });
  postMessage({ reply: device.reply(isStored), file });
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({});
}

addEventListener("message", ({ data }) => {
  queue = queue.then(() => answer(data)).catch(fail);
});
