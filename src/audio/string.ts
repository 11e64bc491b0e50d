import { noise } from './noise';

/** Where the finger plucks, as a share of the string's length. */
const PLUCK_AT = 0.21;
/** How much of each sample comes from the one before. More makes the overtones die sooner, as nylon's do. */
const DAMPING = 0.5;
/** Above this the loop is so short that the damping has to be eased, or a note would be a click. */
const EASED_ABOVE_HERTZ = 600;

/** The time that a note takes to fall by 60 dB. */
const ringSeconds = (hertz: number): number => Math.min(2.6, 38 / Math.sqrt(hertz));

/** A plucked string, by the Karplus-Strong method: a shape goes round a delay one period long, and dulls each time. */
export function pluck(hertz: number, sampleRate: number): Float32Array<ArrayBuffer> {
  const turn = (2 * Math.PI * hertz) / sampleRate;
  const damping = DAMPING * Math.min(EASED_ABOVE_HERTZ / hertz, 1) ** 2;
  const [real, imaginary] = [1 - damping + damping * Math.cos(turn), damping * Math.sin(turn)];
  const loss = Math.min(0.001 ** (1 / (hertz * ringSeconds(hertz))) / Math.hypot(real, imaginary), 0.9999);

  // A whole number of samples would be out of tune. An all-pass filter supplies the fraction.
  const delay = sampleRate / hertz - Math.atan2(imaginary, real) / turn;
  const length = Math.max(Math.floor(delay - 0.3), 1);
  const fraction = delay - length;
  const allPass = Math.sin((turn * (1 - fraction)) / 2) / Math.sin((turn * (1 + fraction)) / 2);

  const samples = new Float32Array(Math.ceil(ringSeconds(hertz) * sampleRate));
  samples.set(pluckedShape(length));
  let [before, dulledBefore, out] = [0, 0, 0];
  for (let at = length; at < samples.length; at++) {
    const dulled = loss * ((1 - damping) * samples[at - length] + damping * before);
    samples[at] = out = allPass * (dulled - out) + dulledBefore;
    before = samples[at - length];
    dulledBefore = dulled;
  }
  return samples;
}

/** What a bridge feels of a string that is let go: a pulse, rounded by the fingertip, with a little noise of the nail. */
function pluckedShape(length: number): Float32Array {
  const shape = noise(length, length).map((nail, at) => (at < length * PLUCK_AT ? 1 : 0) + nail * 0.35);
  const softness = Math.min(14 / length + 0.04, 0.6);
  let smooth = 0;
  const rounded = shape.map((value) => (smooth += softness * (value - smooth)));
  const mean = rounded.reduce((sum, value) => sum + value) / length;
  return rounded.map((value) => value - mean);
}
