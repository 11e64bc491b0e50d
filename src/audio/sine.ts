import { sound, type Instrument } from './voice';

/** A steady tone sounds louder than a pluck of the same height. */
const LEVEL = 0.3;

/** A plain tone. It starts at a zero crossing, so it needs no fade in. */
export const sine: Instrument = {
  connect: (output) => (played) =>
    sound(new OscillatorNode(output.context, { frequency: played.hertz }), output, {
      ...played,
      level: played.level * LEVEL,
    }),
};
