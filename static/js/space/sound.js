// Synthesised sound effects, silent until switched on.

/** Each is a wave that slides from one pitch to another: [wave, from, to, seconds, volume]. */
const TONES = /** @type {const} */ ({
  fire: ["square", 880, 330, 0.06, 0.02],
  dent: ["square", 220, 180, 0.05, 0.05],
  kill: ["sawtooth", 260, 50, 0.2, 0.08],
  pickUp: ["triangle", 440, 1320, 0.25, 0.14],
  crash: ["sawtooth", 180, 20, 0.8, 0.18],
  count: ["sine", 660, 660, 0.1, 0.12],
  waypoint: ["triangle", 660, 990, 0.4, 0.14],
});

const SETTING = "menagerie.sound";
const toggle = /** @type {HTMLInputElement} */ (document.getElementById("sound"));
/** @type {AudioContext | undefined} */
let audio;

try {
  toggle.checked = localStorage.getItem(SETTING) === "on";
  toggle.addEventListener("change", () => localStorage.setItem(SETTING, toggle.checked ? "on" : "off"));
} catch {
  // Without storage the switch is simply not remembered.
}

/** @param {keyof typeof TONES} name */
export function play(name) {
  if (!toggle.checked) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") {
    audio.resume(); // browsers allow it once the player has touched the page
    return;
  }
  const [type, from, to, seconds, volume] = TONES[name];
  const end = audio.currentTime + seconds;
  const wave = new OscillatorNode(audio, { type });
  const gain = new GainNode(audio);
  wave.frequency.setValueAtTime(from, audio.currentTime).exponentialRampToValueAtTime(to, end);
  gain.gain.setValueAtTime(volume, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
  wave.connect(gain).connect(audio.destination);
  wave.start();
  wave.stop(end);
}
