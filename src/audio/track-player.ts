import { playBlip, type Blip } from './blip';
import { guitar } from './guitar';
import { LIMITER_DELAY_SECONDS } from './limiter';
import { hertzOf } from './note';
import { sine } from './sine';
import type { Track } from './track';
import { RELEASE_SECONDS, type Instrument, type PlayedNote, type Voice } from './voice';

export interface Manner {
  readonly bpm?: number;
  /** On the audio clock, in seconds. The default is now. */
  readonly at?: number;
  readonly level?: number;
  /** Seconds that a note rings on into the next step. */
  readonly ring?: number;
}

/** A recording, and where its sound begins. */
export interface Sample {
  readonly buffer: AudioBuffer;
  readonly fromSeconds: number;
}

/** Recordings are made near full scale, and the blips are not. */
const SAMPLE_LEVEL = 0.6;

/** Schedules tracks on the audio clock, at a volume of its own. Any number of players can share a limiter. */
export class TrackPlayer {
  instrument: Instrument = guitar;
  private readonly output: GainNode;
  private readonly connected = new Map<Instrument, (played: PlayedNote) => Voice>();
  private readonly voices = new Set<Voice>();

  /** `limiter` is what `connectLimiter` returned. */
  constructor(limiter: AudioNode) {
    this.output = new GainNode(limiter.context);
    this.output.connect(limiter);
  }

  get now(): number {
    return this.output.context.currentTime;
  }

  /** From 0 to 1. */
  setVolume(volume: number): void {
    this.output.gain.setTargetAtTime(volume, this.now, RELEASE_SECONDS / 4);
  }

  /** Returns the time at which the track ends. */
  play(track: Track, { bpm = 120, at = this.now, level = 0.4, ring = 0 }: Manner = {}): number {
    if (!(bpm > 0)) throw new Error(`A tempo must be above 0 beats a minute; got ${bpm}.`);
    for (const { note, beats } of track) {
      const seconds = (beats * 60) / bpm;
      if (note) this.keep(this.strike({ hertz: hertzOf(note), at: this.early(at), seconds: seconds + ring, level }));
      at += seconds;
    }
    return at;
  }

  playBlips(blips: readonly Blip[], at = this.now): void {
    for (const blip of blips) this.keep(playBlip(this.output, blip, this.early(at + (blip.after ?? 0))));
  }

  playSample({ buffer, fromSeconds }: Sample, at = this.now): void {
    const { context } = this.output;
    const [source, envelope] = [
      new AudioBufferSourceNode(context, { buffer }),
      new GainNode(context, { gain: SAMPLE_LEVEL }),
    ];
    source.connect(envelope).connect(this.output);
    source.addEventListener('ended', () => envelope.disconnect());
    source.start(this.early(at), fromSeconds);
    this.keep({ source, envelope });
  }

  /** Fades what is sounding, and drops what is to come. */
  stop(): void {
    for (const voice of this.voices) this.silence(voice);
  }

  private early(at: number): number {
    return Math.max(at - LIMITER_DELAY_SECONDS, this.now);
  }

  private strike(played: PlayedNote, instrument = this.instrument): Voice {
    try {
      const play = this.connected.get(instrument) ?? instrument.connect(this.output);
      this.connected.set(instrument, play);
      return play(played);
    } catch (error) {
      if (instrument === sine) throw error;
      this.connected.set(instrument, (next) => this.strike(next, sine));
      return this.strike(played, sine);
    }
  }

  private keep(voice: Voice): void {
    this.voices.add(voice);
    voice.source.addEventListener('ended', () => this.voices.delete(voice));
  }

  private silence(voice: Voice): void {
    const { source, envelope } = voice;
    envelope.gain.cancelScheduledValues(this.now).setTargetAtTime(0, this.now, RELEASE_SECONDS / 4);
    source.stop(this.now + RELEASE_SECONDS * 2);
    this.voices.delete(voice);
  }
}
