// The cues and the browser's own voice, for those who have turned them on.

/** @typedef {[hertz: number, seconds: number, slidesTo: number | null]} Note */

// Quiet enough to leave speech on top. A note that starts or stops at once clicks.
const LOUDNESS = 0.2;
const FADE_SECONDS = 0.008;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Note[]} notes One of 0 hertz is a rest. */
export function playNotes(notes) {
  // Before the first touch or key a browser holds sound back, and would play it out of turn.
  if (!notes.length || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  let start = audio.currentTime;
  for (const [hertz, seconds, slidesTo] of notes) {
    const end = start + seconds;
    const tone = new OscillatorNode(audio);
    const volume = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(hertz, start).linearRampToValueAtTime(slidesTo ?? hertz, end);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + FADE_SECONDS);
    volume.gain.setValueAtTime(LOUDNESS, end - FADE_SECONDS).linearRampToValueAtTime(0, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
    start = end;
  }
}

/**
 * @param {string} text
 * @param {string} language
 * @param {number | null} rate From 1 to 100, where 50 is the voice's usual speed.
 */
export function speak(text, language, rate) {
  const words = new SpeechSynthesisUtterance(text);
  words.lang = language;
  words.rate = 3 ** (((rate ?? 50) - 50) / 50);
  speechSynthesis.speak(words);
}

export function stopSpeaking() {
  window.speechSynthesis?.cancel();
}
