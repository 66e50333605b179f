/** The cues' sounds, a signal, and a noise like wind to cover the rustling of a table with its eyes shut. */

import { isMuted } from "./muting.js";
import { TUNES } from "./tunes.js";

/** @import { Note } from "./tunes.js" */

const LOUDNESS = 0.22;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let hiss;
/** What the latest cues sound through. @type {GainNode | undefined} */
let outlet;

/** A browser allows sound only after a tap, so the first call must come from one. */
export function audio() {
  context ??= new AudioContext();
  context.resume();
  return context;
}

/**
 * An iPhone's silent switch mutes a page's sounds, unless it says that they are what is being listened to.
 * @param {boolean} isWanted
 */
export function overrideSilentSwitch(isWanted) {
  const session = /** @type {{audioSession?: {type: string}}} */ (navigator).audioSession;
  if (session) session.type = isWanted ? "playback" : "auto";
}

export function chime() {
  const sound = audio();
  const tone = new OscillatorNode(sound, { frequency: 880 });
  const level = new GainNode(sound, { gain: 0.4 });
  level.gain.setTargetAtTime(0, sound.currentTime, 0.12);
  tone.connect(level).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.6);
}

/** @param {AudioContext} sound */
function newNoise(sound) {
  if (!hiss) {
    hiss = sound.createBuffer(1, 2 * sound.sampleRate, sound.sampleRate);
    hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() - 0.5), 0);
  }
  return new AudioBufferSourceNode(sound, { buffer: hiss, loop: true });
}

/**
 * @param {AudioContext} sound
 * @param {AudioNode} into
 * @param {Note} note
 * @param {number} delay
 */
function playNote(sound, into, [type, from, to, start, length], delay) {
  const begins = sound.currentTime + delay + start;
  const voice = type === "noise" ? new BiquadFilterNode(sound) : new OscillatorNode(sound, { type });
  const source = voice instanceof OscillatorNode ? voice : newNoise(sound);
  const level = new GainNode(sound, { gain: 0 });
  if (source !== voice) source.connect(voice);
  voice.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, begins + length);
  level.gain.setValueAtTime(0, begins).linearRampToValueAtTime(1, begins + 0.015).linearRampToValueAtTime(0, begins + length);
  voice.connect(level).connect(into);
  source.start(begins);
  source.stop(begins + length);
}

export const stopSounds = () => outlet?.disconnect();

/**
 * Before the first tap nothing is played, or it would all be heard at that tap.
 * @returns {(kind: string, delay: number) => void} Plays a cue's sound after so many seconds.
 */
export function beginSounds() {
  const sound = context;
  stopSounds();
  if (isMuted() || sound?.state !== "running") return () => {};
  const into = (outlet = new GainNode(sound, { gain: LOUDNESS }));
  into.connect(sound.destination);
  return (kind, delay) => TUNES[kind].forEach((note) => playNote(sound, into, note, delay));
}

/** @returns {() => void} Stops it. */
export function wind() {
  const sound = audio();
  const noise = newNoise(sound);
  noise.connect(new BiquadFilterNode(sound, { type: "lowpass", frequency: 1500 })).connect(sound.destination);
  noise.start();
  return () => noise.stop();
}
