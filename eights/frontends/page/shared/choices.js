// The buttons for what can be chosen now, and where the focus goes when they change.

/** @typedef {{label: string, suit?: string, press: () => boolean}} Choice */

// The second half of a double tap must not play a card that was never heard.
const SETTLING_MILLISECONDS = 300;

const group = /** @type {HTMLElement} */ (document.getElementById("choices"));
let changedAt = -Infinity;
let isAnswered = false;

/**
 * Moving the focus would interrupt the news. So the focused button is kept, and becomes the first
 * choice if its own has gone.
 * @param {Choice[]} choices
 */
export function offer(choices) {
  const old = [...group.querySelectorAll("button")];
  const focused = old.find((button) => button === document.activeElement);
  const place = Math.max(
    0,
    choices.findIndex((choice) => choice.label === focused?.textContent),
  );
  const isSame =
    old.length === choices.length && old.every((each, at) => each.textContent === choices[at].label);
  if (!isSame) changedAt = performance.now();
  isAnswered = false;

  // A screen reader's own cursor may be on a button that has no focus, so all are reused.
  const others = old.filter((button) => button !== focused);
  const buttons = choices.map((choice, at) => {
    const button = (at === place && focused) || others.shift() || document.createElement("button");
    return relabel(button, choice);
  });
  if (focused && !choices.length) group.focus();
  for (const button of old) if (!buttons.includes(button)) button.remove();
  if (!focused?.isConnected) {
    group.append(...buttons.filter((button) => !button.isConnected));
  } else if (!isSame) {
    focused.before(...buttons.slice(0, place));
    focused.after(...buttons.slice(place + 1));
  }
  if (document.activeElement === group) buttons[0]?.focus();
}

/**
 * @param {HTMLButtonElement} button
 * @param {Choice} choice
 */
function relabel(button, { label, suit = "", press }) {
  if (button.textContent !== label) button.textContent = label;
  button.dataset.suit = suit;
  button.onclick = () => {
    const hasSettled = performance.now() - changedAt >= SETTLING_MILLISECONDS;
    if (hasSettled && !isAnswered) isAnswered = press();
  };
  return button;
}
