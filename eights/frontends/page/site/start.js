// Reaches the game in a worker of this page, so that its thinking never freezes the page.
import { offer } from "./choices.js";
import { addCommand, browserLanguage, label, openPage, show, tell } from "./page.js";

// Nothing of ours is as long as this, and a film that was chosen by mistake must not be read whole.
const LONGEST_FILE = 20_000_000;

const worker = new Worker("worker.js", { type: "module", name: browserLanguage });
/** @type {"loading" | "ready" | "ended" | "failed"} */
let state = "loading";
let hasAskedToKeep = false;

/**
 * @param {string} action A method of `Device`, in eights/device.py.
 * @param {unknown[]} given
 */
function ask(action, ...given) {
  const isWaiting = state === "loading" || state === "failed";
  isWaiting ? tell(label(state)) : worker.postMessage({ action, given });
  return !isWaiting;
}

/** @param {import("./page.js").Entry} entry */
function send(entry) {
  if (state === "ended") return !ask("open", "");
  // Firefox puts this question to the player, so it waits until they have shown that they play.
  if (!hasAskedToKeep && state === "ready") {
    hasAskedToKeep = true;
    navigator.storage?.persist?.();
  }
  return ask("enter", JSON.stringify(entry));
}

/** @param {MessageEvent<{reply?: string, file?: [string, Uint8Array<ArrayBuffer>]}>} event */
function hear({ data }) {
  if (!data.reply) return fail();
  if (state === "loading") {
    // A reload must resume whatever game is being played by then.
    history.replaceState(null, "", location.pathname);
    keepForOffline().catch(console.warn);
  }
  const reply = JSON.parse(data.reply);
  state = reply.ends ? "ended" : "ready";
  show(reply);
  if (reply.ends) offer([{ label: label("play_again"), press: () => ask("open", "") }]);
  if (data.file) download(...data.file);
}

function fail() {
  state = "failed";
  tell(label(state));
}

/** A new release takes over once this page has all that it needs of the old one. */
async function keepForOffline() {
  const registration = await navigator.serviceWorker?.register("offline.js");
  const takeOver = () => registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", takeOver);
  if (!registration) return;
  registration.addEventListener("updatefound", watch);
  watch();
  takeOver();
  await registration.update();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/zip" }));
  link.download = name;
  link.click();
}

const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
chooser.addEventListener("change", async () => {
  const reading = [...(chooser.files ?? [])].map(async (file) => [
    file.name,
    new Uint8Array(await file.slice(0, LONGEST_FILE).arrayBuffer()),
  ]);
  if (reading.length) ask("take_in", await Promise.all(reading));
  chooser.value = "";
});

addCommand("download", () => ask("download"));
addCommand("open", () => chooser.click());
openPage(send);
tell(label(state));
worker.addEventListener("message", hear);
worker.addEventListener("error", fail);
worker.postMessage({ action: "open", given: [location.search] });
