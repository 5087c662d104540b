// Synthesised sounds. They are silent until the page's #sound box is ticked,
// and that choice is remembered for every game.

/** A wave that slides from one pitch to another. @typedef {readonly [wave: OscillatorType, from: number, to: number, seconds: number, volume: number]} Tone */

const SETTING = "menagerie.sound";
let on = false;
/** @type {AudioContext | undefined} */
let audio;

/** Makes the box, which may have been replaced, show the choice. */
export function showSwitch() {
  const box = document.getElementById("sound");
  if (box instanceof HTMLInputElement) box.checked = on;
}

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.id === "sound") on = target.checked;
});
try {
  on = localStorage.getItem(SETTING) === "on";
  document.addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.id === "sound") localStorage.setItem(SETTING, on ? "on" : "off");
  });
} catch {
  // Without storage the switch is simply not remembered.
}
showSwitch();

/**
 * @param {Tone} tone
 * @param {number} delay in seconds
 */
export function sound([type, from, to, seconds, volume], delay = 0) {
  if (!on) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") {
    audio.resume(); // browsers allow it once the player has touched the page
    return;
  }
  const start = audio.currentTime + delay;
  const end = start + seconds;
  const wave = new OscillatorNode(audio, { type });
  const gain = new GainNode(audio);
  wave.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
  wave.connect(gain).connect(audio.destination);
  wave.start(start);
  wave.stop(end);
}
