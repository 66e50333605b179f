/** A signal, and a noise like wind to cover the rustling of a table with its eyes shut. */

/** @type {AudioContext | undefined} */
let context;

/** A browser allows sound only after a tap, so the first call must come from one. */
export function audio() {
  context ??= new AudioContext();
  context.resume();
  return context;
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

/** @returns {() => void} Stops it. */
export function wind() {
  const sound = audio();
  const buffer = sound.createBuffer(1, 2 * sound.sampleRate, sound.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() - 0.5), 0);
  const noise = new AudioBufferSourceNode(sound, { buffer, loop: true });
  noise.connect(new BiquadFilterNode(sound, { type: "lowpass", frequency: 1500 })).connect(sound.destination);
  noise.start();
  return () => noise.stop();
}
