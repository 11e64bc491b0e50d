/** A sound that has been scheduled: its source, and the gain that shapes it. */
export interface Voice {
  readonly source: AudioScheduledSourceNode;
  readonly envelope: GainNode;
}

/** Times are in seconds on the audio clock. */
export interface PlayedNote {
  readonly hertz: number;
  readonly at: number;
  readonly seconds: number;
  readonly level: number;
}

export interface Instrument {
  /** Makes what all its notes pass through on the way to an output, and returns the function that plays one. */
  readonly connect: (output: AudioNode) => (played: PlayedNote) => Voice;
}

/** Long enough not to click. */
export const RELEASE_SECONDS = 0.03;

/** Plays a source through a gain that is gone by the note's end, and frees both afterwards. */
export function sound(source: AudioScheduledSourceNode, output: AudioNode, { at, seconds, level }: PlayedNote): Voice {
  const envelope = new GainNode(output.context, { gain: level });
  envelope.gain.setValueAtTime(level, at + Math.max(seconds - RELEASE_SECONDS, seconds / 2));
  envelope.gain.linearRampToValueAtTime(0, at + seconds);
  source.connect(envelope).connect(output);
  source.addEventListener('ended', () => envelope.disconnect());
  source.start(at);
  source.stop(at + seconds);
  return { source, envelope };
}
