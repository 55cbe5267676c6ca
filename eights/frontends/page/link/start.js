// Reaches the game at a server, over a socket that comes back whenever it is lost.
import { offer } from "./choices.js";
import { browserLanguage, label, openPage, putBack, show, tell } from "./page.js";

/** @typedef {import("./page.js").Entry} Entry */

// The server closes with this code when the conversation is over.
const ENDED = 1000;
const PAUSES = [0, 1000, 2000, 3000, 5000];
// A socket that has been silent this long after a message is taken for dead.
const PATIENCE = 8000;
// The player does not hear of a gap that is shorter than this.
const UNNOTICED_GAP = 2500;

const randomText = () => crypto.getRandomValues(new Uint32Array(8)).join("-");
const pageId = randomText();
const secret = keptSecret();

/** @type {WebSocket | undefined} */
let socket;
/** @type {"connecting" | "ready" | "ended"} */
let state = "connecting";
let lastHeard = 0;
let failures = 0;
let hasToldOfGap = false;
let entriesSent = 0;
/** @type {Entry | undefined} */
let lastEntry;
let retry = 0;
let gapNotice = 0;

/** An open server knows its players by a secret that their browser makes up and keeps. */
function keptSecret() {
  try {
    localStorage.eightsSecret ??= randomText();
    return String(localStorage.eightsSecret);
  } catch {
    return pageId;
  }
}

function connect() {
  const earlier = socket;
  const own = new WebSocket(new URL("play", location.href).href.replace("http", "ws"));
  const [name, code] = location.hash.slice(1).split("/");
  const login = { name, code, secret, page: pageId, heard: lastHeard, language: browserLanguage };
  socket = own;
  earlier?.close();
  own.onopen = () => own.send(JSON.stringify(login));
  own.onmessage = (event) => own === socket && hear(JSON.parse(event.data));
  own.onclose = (event) => own === socket && (event.code === ENDED ? end() : recover());
  noteGap();
  connectAfter(2 * PATIENCE); // A wrong code is answered slowly.
}

/** @param {number} milliseconds */
function connectAfter(milliseconds) {
  clearTimeout(retry);
  retry = setTimeout(connect, milliseconds);
}

function noteGap() {
  state = "connecting";
  if (lastHeard || failures) gapNotice ||= setTimeout(tellOfGap, UNNOTICED_GAP);
}

function tellOfGap() {
  clearTimeout(gapNotice);
  hasToldOfGap = true;
  tell(label("lost"));
}

function recover() {
  connectAfter(PAUSES[Math.min(failures++, PAUSES.length - 1)]);
  noteGap();
}

function stopTimers() {
  clearTimeout(retry);
  clearTimeout(gapNotice);
  gapNotice = failures = 0;
}

/** @param {import("./page.js").Reply & {entriesRead?: number}} reply */
function hear(reply) {
  const notes = hasToldOfGap && !reply.ends ? [label("found")] : [];
  if (lastEntry && (reply.entriesRead ?? entriesSent) < entriesSent) {
    notes.push(label("not_sent"));
    putBack(lastEntry);
  }
  if (state !== "ready") entriesSent = reply.entriesRead ?? 0;
  stopTimers();
  state = "ready";
  hasToldOfGap = false;
  lastHeard = reply.number;
  show({ ...reply, lines: [...notes, ...reply.lines] });
}

/** The page stays away until it is asked, since another of the player's may have taken over. */
function end() {
  stopTimers();
  state = "ended";
  offer([{ label: label("connect"), press: startAfresh }]);
}

function startAfresh() {
  lastHeard = 0;
  connect();
  return true;
}

/** @param {Entry} entry */
function send(entry) {
  if (state === "ended") return !startAfresh();
  if (state === "connecting") {
    tellOfGap();
    return false;
  }
  socket?.send(JSON.stringify(entry));
  entriesSent += 1;
  lastEntry = entry;
  connectAfter(PATIENCE);
  return true;
}

/** A phone that has slept may not know that its socket is dead. */
function wake() {
  if (state !== "ended" && !document.hidden) connect();
}

openPage(send);
document.addEventListener("visibilitychange", wake);
window.addEventListener("online", wake);
window.addEventListener("hashchange", startAfresh);
connect();
