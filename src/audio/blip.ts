import type { Voice } from './voice';

/** A short sound that is not a note: a tone that glides and dies away. */
export interface Blip {
  readonly wave: 'sine' | 'triangle';
  readonly fromHertz: number;
  readonly toHertz: number;
  readonly seconds: number;
  readonly level: number;
  /** Its wait, in seconds, among the blips of one sound. */
  readonly after?: number;
}

export function playBlip(output: AudioNode, { wave, fromHertz, toHertz, seconds, level }: Blip, at: number): Voice {
  const source = new OscillatorNode(output.context, { type: wave, frequency: fromHertz });
  source.frequency.setValueAtTime(fromHertz, at).exponentialRampToValueAtTime(toHertz, at + seconds);
  const envelope = new GainNode(output.context, { gain: level });
  envelope.gain.setValueAtTime(level, at).exponentialRampToValueAtTime(level / 200, at + seconds);
  source.connect(envelope).connect(output);
  source.addEventListener('ended', () => envelope.disconnect());
  source.start(at);
  source.stop(at + seconds);
  return { source, envelope };
}
