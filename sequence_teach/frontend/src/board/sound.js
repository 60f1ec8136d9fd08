// Quiet sounds, made on the spot.

import { pageWide } from "../dom";
import { muted } from "../switches";

const LOUDNESS = 0.09;

// Each note is [its pitch in hertz, when it starts, how long it rings, the pitch that it slides to].
const SOUNDS = {
  chip: [[900, 0, 0.04, 500], [240, 0, 0.09, 150]],
  removal: [[280, 0, 0.18, 640]],
  right: [[659, 0, 0.18], [880, 0.1, 0.3]],
  wrong: [[247, 0, 0.16], [208, 0.13, 0.26]],
  sequence: [523, 587, 659, 784, 880].map((pitch, index) => [pitch, index * 0.11, 0.3]),
  win: [...[523, 587, 659, 784, 880].map((pitch, index) => [pitch, index * 0.11, 0.25]), [1047, 0.6, 0.8], [784, 0.6, 0.8], [659, 0.6, 0.8]],
};

const speaker = pageWide("Speaker", () => ({ audio: undefined }));
muted.watch((isMuted) => {
  if (!isMuted) return;
  speaker.audio?.close().catch(() => {}); // which also ends what is playing
  speaker.audio = undefined;
});

// Call this only during a click or a key press: browsers allow no sound before one.
export function wakeSpeaker() {
  if (muted.isOn || !window.AudioContext) return;
  speaker.audio ??= new AudioContext();
  if (speaker.audio.state !== "running") speaker.audio.resume().catch(() => {});
}

function sound(name, delay) {
  const { audio } = speaker;
  if (audio?.state !== "running") return;
  for (const [pitch, after, length, slide = pitch] of SOUNDS[name]) {
    const start = audio.currentTime + delay / 1000 + after, end = start + length;
    const note = new OscillatorNode(audio, { type: "triangle" }), volume = new GainNode(audio, { gain: 0 });
    note.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slide, end);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.005).exponentialRampToValueAtTime(0.0005, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}

// The chip is heard as it lands, and then one sound for what came of it.
export function soundOf({ placed, removed, fives, won, tone }, landing) {
  const moved = placed ? "chip" : removed ? "removal" : undefined;
  const outcome = tone === "wrong" ? tone : won ? "win" : fives.length ? "sequence" : tone === "right" ? tone : undefined;
  if (moved) sound(moved, landing);
  if (outcome) sound(outcome, landing + (moved ? 90 : 0));
}
