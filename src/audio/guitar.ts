import { noise } from './noise';
import { pluck } from './string';
import { sound, type Instrument } from './voice';

/** The air in the box, the top plate, and the dull top end of nylon. */
const BODY: readonly BiquadFilterOptions[] = [
  { type: 'highpass', frequency: 60 },
  { type: 'peaking', frequency: 105, Q: 2.5, gain: 4 },
  { type: 'peaking', frequency: 215, Q: 2, gain: 4 },
  { type: 'peaking', frequency: 420, Q: 1.5, gain: 2 },
  { type: 'lowpass', frequency: 3800, Q: -3 },
];

const ROOM = { seconds: 0.5, firstEchoSeconds: 0.012, level: 0.3 };

/** Noise that dies away, and is different in each ear. */
function roomOf(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const length = Math.ceil(ROOM.seconds * sampleRate);
  const room = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const ear of [0, 1]) {
    const echoes = noise(length, ear + 1).map((value, at) => value * 0.001 ** (at / length));
    room.copyToChannel(echoes.fill(0, 0, ROOM.firstEchoSeconds * sampleRate), ear);
  }
  return room;
}

/** A nylon-string guitar. Each pitch is worked out once, when it is first played. */
export const guitar: Instrument = {
  connect(output) {
    const { context } = output;
    const bridge = new GainNode(context);
    const body = BODY.reduce<AudioNode>((from, filter) => from.connect(new BiquadFilterNode(context, filter)), bridge);
    body.connect(output);
    body
      .connect(new ConvolverNode(context, { buffer: roomOf(context) }))
      .connect(new GainNode(context, { gain: ROOM.level }))
      .connect(output);

    const strings = new Map<number, AudioBuffer>();
    return (played) => {
      let buffer = strings.get(played.hertz);
      if (!buffer) {
        const samples = pluck(played.hertz, context.sampleRate);
        buffer = new AudioBuffer({ length: samples.length, sampleRate: context.sampleRate });
        buffer.copyToChannel(samples, 0);
        strings.set(played.hertz, buffer);
      }
      return sound(new AudioBufferSourceNode(context, { buffer }), bridge, played);
    };
  },
};
