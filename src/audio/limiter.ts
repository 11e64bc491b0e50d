/** A browser's compressor looks this far ahead, and so delays all that goes through it. */
export const LIMITER_DELAY_SECONDS = 0.006;

/** Below this the last stage leaves a sample as it is. Above, it bends it to stay short of full scale. */
const KNEE = 0.8;

/** Returns the node to play into. Nothing that leaves it reaches full scale. */
export function connectLimiter(output: AudioNode): AudioNode {
  const { context } = output;
  const compressor = new DynamicsCompressorNode(context, {
    threshold: -8,
    knee: 0,
    ratio: 20,
    attack: 0.001,
    release: 0.12,
  });
  // It catches the first instant of a peak, which a compressor lets through.
  const curve = Float32Array.from({ length: 1025 }, (_, index) => {
    const sample = index / 512 - 1;
    const over = Math.max(Math.abs(sample) - KNEE, 0);
    return sample - Math.sign(sample) * (over - (1 - KNEE) * Math.tanh(over / (1 - KNEE)));
  });
  compressor.connect(new WaveShaperNode(context, { curve })).connect(output);
  return compressor;
}
