/** The sound of each kind of cue. */

/**
 * A wave, or noise below a pitch; the pitch in hertz as it begins and ends; and its start and length in seconds.
 * @typedef {[OscillatorType | "noise", number, number, number, number]} Note
 */

/**
 * @param {number[]} pitches
 * @returns {Note[]}
 */
const melody = (pitches, step = 0.11, start = 0) => pitches.map((pitch, at) => ["triangle", pitch, pitch, start + at * step, 2.5 * step]);

/**
 * @param {number} start
 * @returns {Note[]}
 */
const thump = (start) => [["triangle", 220, 60, start, 0.18], ["noise", 900, 200, start, 0.1]];

const ROLL = melody([330, 349, 370, 392, 415], 0.1);

/** @type {Record<string, Note[]>} */
export const TUNES = {
  night: melody([784, 659, 523, 392], 0.2),
  dawn: melody([392, 523, 659, 784, 1047], 0.12),
  stomp: [...thump(0.35), ...thump(0.75)],
  point: [["noise", 600, 5000, 0, 0.2], ...melody([880], 0.1, 0.25)],
  march: melody([392, 294, 392, 294, 392, 523], 0.13),
  reveal: [["noise", 5000, 1500, 0, 0.06], ["sine", 520, 880, 0.14, 0.12]],
  howl: [["sine", 330, 620, 0.1, 0.45], ["sine", 620, 400, 0.4, 0.7]],
  pounce: [["sine", 260, 780, 0, 0.3], ...thump(0.4)],
  score: melody([988, 1319], 0.07, 0.45),
  shuffle: [["triangle", 196, 147, 0, 0.35], ["triangle", 175, 123, 0.35, 0.4]],
  strike: [["noise", 500, 5000, 0.22, 0.18], ...thump(0.4)],
  bite: [["noise", 3500, 700, 0.45, 0.08], ...thump(0.52)],
  dodge: [["sine", 350, 1100, 0.25, 0.3]],
  heal: melody([659, 784, 1047], 0.09),
  lucky: [...ROLL, ...melody([784, 1047], 0.11, 0.7)],
  unlucky: [...ROLL, ["triangle", 311, 196, 0.7, 0.45]],
  fuse: [["noise", 7000, 5000, 0, 0.7]],
  blast: [["sine", 1100, 400, 0, 0.35], ["noise", 1800, 120, 0.36, 0.7], ...thump(0.36)],
  play: melody([523, 784]),
  fall: [["triangle", 523, 131, 0, 0.7]],
  win: melody([523, 659, 784, 1047, 784, 1047], 0.13),
};
