import type { Manner, TrackPlayer } from './track-player';
import type { Track } from './track';

/** A caller that is late by less than this leaves no gap. */
const AHEAD_SECONDS = 0.25;

/** Plays tracks together, round and round. It schedules only a little ahead, so that the tempo can change at any time. */
export class Loop {
  private readonly player: TrackPlayer;
  private readonly voices: { readonly track: Track; step: number; beat: number }[];
  /** A beat, and the time that it falls on. */
  private anchor = { beat: 0, at: -Infinity };

  constructor(player: TrackPlayer, tracks: readonly Track[]) {
    this.player = player;
    this.voices = tracks.filter((track) => track.length > 0).map((track) => ({ track, step: 0, beat: 0 }));
  }

  /** Call it often. After a gap, the music goes on from where it was. */
  fill(manner: Omit<Manner, 'at'> & { readonly bpm: number }): void {
    const { now } = this.player;
    while (this.voices.length > 0) {
      const voice = this.voices.reduce((first, other) => (other.beat < first.beat ? other : first));
      const dueAt = this.anchor.at + ((voice.beat - this.anchor.beat) * 60) / manner.bpm;
      if (dueAt > now + AHEAD_SECONDS) return;
      this.anchor = { beat: voice.beat, at: Math.max(dueAt, now) };
      const step = voice.track[voice.step++ % voice.track.length];
      this.player.play([step], { ...manner, at: this.anchor.at });
      voice.beat += step.beats;
    }
  }
}
