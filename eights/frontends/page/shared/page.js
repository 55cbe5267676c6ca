// Shows replies and sends what the player enters. It knows no rule, and no sentence of its own.
import { offer } from "./choices.js";
import { playNotes, speak, stopSpeaking } from "./sound.js";

/**
 * A reply, as `screen.py` makes it.
 * @typedef {object} Reply
 * @property {number} number
 * @property {string[]} lines
 * @property {string} prompt
 * @property {string} language
 * @property {boolean} isYourTurn
 * @property {{label: string, suit: string}[]} choices
 * @property {string[]} cards The top card and the hand, in words.
 * @property {{rank: string, suit: string}[]} faces The top card, and then the hand.
 * @property {import("./sound.js").Note[]} notes
 * @property {boolean} speaks
 * @property {number | null} rate
 * @property {string | null} typist Who is typing. It is null while a shared device changes hands.
 * @property {boolean} ends
 */

/** @typedef {{line: string} | {press: number, reply: number}} Entry */

const BLOCKS_KEPT = 400;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const transcript = part("transcript");
const log = part("log");
const field = /** @type {HTMLInputElement} */ (part("line"));

/** @type {Record<string, Record<string, string>>} */
const labels = JSON.parse(part("labels").textContent ?? "");
const wanted = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
export const browserLanguage = wanted.find((code) => code in labels) ?? "";

/** @type {(entry: Entry) => boolean} */
let send = () => false;
/** @type {Reply | undefined} */
let latest;
/** @type {string[]} */
let typed = [];
let recalled = 0;
let isPadded = false;

/** @param {string} key */
export const label = (key) => labels[document.documentElement.lang][key];

/** @param {(entry: Entry) => boolean} sender It returns false if the entry could not be sent. */
export function openPage(sender) {
  send = sender;
  setLanguage(browserLanguage || "en");
  part("form").addEventListener("submit", submit);
  field.addEventListener("keydown", recall);
  for (const button of part("commands").querySelectorAll("button")) {
    button.addEventListener("click", () => enter({ line: button.textContent }, button.textContent));
  }
}

/**
 * Call it before `openPage`, which labels the buttons.
 * @param {string} key
 * @param {() => void} press
 */
export function addCommand(key, press) {
  const button = Object.assign(document.createElement("button"), { onclick: press });
  button.dataset.label = key;
  part("extras").append(button);
}

/** @param {Reply} reply */
export function show(reply) {
  if (latest && reply.typist !== latest.typist) typed = [];
  // The next person at a shared device must not be able to look back at the last one's cards.
  if (reply.typist === null && latest?.typist) log.replaceChildren();
  latest = reply;
  setLanguage(reply.language);
  document.title = label(reply.isYourTurn ? "title_turn" : "title");
  showCards(reply);
  // Focus may move here, which would cut the news short if that came first.
  offer(
    reply.choices.map((choice, press) => ({
      ...choice,
      press: () => enter({ press, reply: reply.number }, choice.label),
    })),
  );
  playNotes(reply.notes);
  tell([...reply.lines, reply.prompt].join("\n").trim());
}

/** @param {string} text One block, which a screen reader speaks once and whole. */
export function tell(text) {
  if (!text) return;
  // Chromium does not announce a block that is the same as the last, which would silence repeat.
  isPadded = !isPadded;
  addBlock(isPadded ? `${text}\u00a0` : text);
  if (latest?.speaks) speak(text, latest.language, latest.rate);
}

/** @param {Entry} entry One that never arrived. Anything typed since then is left alone. */
export function putBack(entry) {
  if ("line" in entry && !field.value) field.value = entry.line;
}

/** @param {string} text */
function addBlock(text, isOwn = false) {
  const block = document.createElement("p");
  block.textContent = text;
  if (isOwn) {
    block.className = "said";
    block.ariaHidden = "true";
  }
  log.append(block);
  if (log.children.length > BLOCKS_KEPT) log.firstChild?.remove();
  // A long reply is shown from its start.
  block.offsetHeight < transcript.clientHeight
    ? transcript.scrollTo(0, transcript.scrollHeight)
    : transcript.scrollTo(0, block.offsetTop);
}

/**
 * @param {Entry} entry
 * @param {string} words What to show of it, for those who can see.
 */
function enter(entry, words) {
  stopSpeaking();
  const isSent = send(entry);
  if (isSent && words) addBlock(words, true);
  return isSent;
}

/** @param {Event} event */
function submit(event) {
  event.preventDefault();
  const line = field.value;
  if (!enter({ line }, line)) return;
  if (line && line !== typed.at(-1)) typed.push(line);
  field.value = "";
  recalled = 0;
}

/** @param {KeyboardEvent} event */
function recall(event) {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const back = recalled + (step ?? 0);
  if (!step || back < 0 || back > typed.length || event.isComposing) return;
  event.preventDefault();
  recalled = back;
  field.value = typed[typed.length - back] ?? "";
}

/** @param {string} code */
function setLanguage(code) {
  if (code === document.documentElement.lang && transcript.ariaLabel) return;
  for (const block of log.querySelectorAll("p")) block.lang ||= document.documentElement.lang;
  document.documentElement.lang = code;
  for (const each of document.querySelectorAll("[data-label]")) {
    each.textContent = label(each.getAttribute("data-label") ?? "");
  }
  for (const each of document.querySelectorAll("[data-name]")) {
    each.ariaLabel = label(each.getAttribute("data-name") ?? "");
  }
}

/** @param {Reply} reply */
function showCards({ cards, faces }) {
  const shown = faces.map(({ rank, suit }) => {
    const face = document.createElement("span");
    face.className = "face";
    face.textContent = rank;
    face.dataset.suit = suit;
    return face;
  });
  part("cards").hidden = !cards.length;
  part("top").replaceChildren(...shown.slice(0, 1));
  part("hand").replaceChildren(...shown.slice(1));
  part("top-in-words").textContent = cards[0] ?? "";
  part("hand-in-words").textContent = cards[1] ?? "";
}
