// The table's sounds, made from a few tones each.
import { useLayoutEffect } from "preact/hooks";
import { readPreference } from "./usePreference";

export const SOUND_PREFERENCE = "sounds";

interface Tone {
  /** Seconds after the sound starts. */
  at: number;
  seconds: number;
  hertz: number;
  /** The pitch that it falls to, as a knock does. */
  fallsTo?: number;
  volume: number;
}

const knock = (at: number, hertz: number, volume: number): Tone => ({ at, seconds: 0.08, hertz, fallsTo: hertz / 2, volume });
const bell = (at: number, hertz: number, volume: number): Tone => ({ at, seconds: 0.55, hertz, volume });

const SOUNDS = {
  tile: [knock(0, 340, 0.16), knock(0.01, 900, 0.03)],
  figure: [knock(0, 1150, 0.07), knock(0.07, 1400, 0.04)],
  score: [bell(0, 523, 0.05), bell(0.09, 659, 0.05), bell(0.18, 784, 0.05)],
  turn: [bell(0, 659, 0.14), bell(0.13, 988, 0.14)],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Sounds are on until switched off. Someone who once switched the turn's chime off still has silence. */
export function wantsSound(): boolean {
  return readPreference(SOUND_PREFERENCE, readPreference("turn-sound", true));
}

/** Call it inside a gesture: iOS lets audio start nowhere else, after each load and each interruption. */
export function startAudio(): void {
  if (!wantsSound() || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

export function useAudioStart(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, startAudio, { capture: true, passive: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}

function playTone(context: AudioContext, { at, seconds, hertz, fallsTo = hertz, volume }: Tone, delay: number): void {
  const start = context.currentTime + delay + at;
  const tone = new OscillatorNode(context);
  const gain = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(fallsTo, start + seconds);
  gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004).exponentialRampToValueAtTime(0.0005, start + seconds);
  tone.connect(gain).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** Silent before the first gesture, so that nothing is saved up to be played all at once. */
export function playSound(sound: Sound, delay = 0): void {
  if (!audio || !wantsSound()) return;
  for (const tone of SOUNDS[sound]) playTone(audio, tone, delay);
}
