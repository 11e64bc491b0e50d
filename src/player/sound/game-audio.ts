import type { Blip } from '../../audio/blip';
import { guitar } from '../../audio/guitar';
import { connectLimiter } from '../../audio/limiter';
import { Loop } from '../../audio/loop';
import { sine } from '../../audio/sine';
import { Beat, track, trackOf } from '../../audio/track';
import { TrackPlayer } from '../../audio/track-player';
import type { Settings } from '../../formats/settings';
import type { TimedEvent } from '../loop/game-loop';
import { ACCOMPANIMENT, tempoOf } from './accompaniment';
import { CUES, uiCuesOf } from './cues';
import type { TimedNote } from './melody';

/** Notes are played this late, so that those of one frame and the next keep their distance. */
const FRAME_SECONDS = 0.02;

/** A slider that is dragged plays no more often than this. */
const SAMPLE_SECONDS = 0.3;

export type SoundSettings = Pick<Settings, 'muted' | 'musicMode' | 'musicVolume' | 'effectsVolume' | 'instrument'>;

/** What the events of one of the games sound like. */
export interface GameSounds {
  readonly blipsOf: (events: readonly TimedEvent[]) => readonly Blip[];
  readonly notesOf: (events: readonly TimedEvent[]) => TimedNote[];
}

/** What the speaker is told once a frame. */
export interface HeardFrame {
  readonly events: readonly TimedEvent[];
  readonly timeMs: number;
  /** Null while the game stands still. */
  readonly level: number | null;
  readonly createSounds: () => GameSounds;
}

/** Turns events into sound. It never touches a game. */
export class GameAudio {
  private readonly effects: TrackPlayer;
  private readonly lead: TrackPlayer;
  private readonly backing: TrackPlayer;
  private loop: Loop;
  private sounds: GameSounds | null = null;
  private soundsMaker: unknown;
  private playsMusic = true;
  private timeMs = 0;
  private sampledAt = -Infinity;

  constructor(context: BaseAudioContext) {
    const limiter = connectLimiter(context.destination);
    this.effects = new TrackPlayer(limiter);
    this.lead = new TrackPlayer(limiter);
    this.backing = new TrackPlayer(limiter);
    this.loop = new Loop(this.backing, ACCOMPANIMENT);
  }

  tune({ musicMode, musicVolume, effectsVolume, instrument }: SoundSettings, isHeard: boolean): void {
    // Squared, so that equal steps of a slider sound about equal.
    const gainOf = (volume: number): number => (isHeard ? (volume / 100) ** 2 : 0);
    this.effects.setVolume(gainOf(effectsVolume));
    for (const player of [this.lead, this.backing]) {
      player.setVolume(gainOf(musicVolume));
      if (!isHeard) player.stop();
      player.instrument = instrument === 'sine' ? sine : guitar;
    }
    this.playsMusic = musicMode && musicVolume > 0;
  }

  hear({ events, timeMs, level, createSounds }: HeardFrame): void {
    // A new game, or a leap back in one, starts the music afresh.
    const isAfresh = level !== null && timeMs < this.timeMs;
    if (isAfresh) this.loop = new Loop(this.backing, ACCOMPANIMENT);
    if (isAfresh || !this.sounds || createSounds !== this.soundsMaker) this.sounds = createSounds();
    this.soundsMaker = createSounds;
    if (level !== null) this.timeMs = timeMs;
    if (level !== null && this.playsMusic) this.loop.fill({ bpm: tempoOf(level), level: 0.13, ring: 0.3 });
    else this.backing.stop();
    if (events.length === 0) return;
    this.effects.playBlips([...uiCuesOf(events).flatMap((cue) => CUES[cue]), ...this.sounds.blipsOf(events)]);
    for (const played of this.playsMusic ? this.sounds.notesOf(events) : []) {
      const at = this.lead.now + FRAME_SECONDS + (played.timeMs - timeMs) / 1000;
      // A string dies away by itself, and a sine has to be kept short.
      this.lead.play(trackOf([played.note], Beat.One), {
        at,
        level: 0.36,
        bpm: this.lead.instrument === sine ? 300 : 70,
      });
    }
  }

  sample(of: 'music' | 'effects'): void {
    if (this.lead.now < this.sampledAt + SAMPLE_SECONDS) return;
    this.sampledAt = this.lead.now;
    if (of === 'effects') this.effects.playBlips(CUES.drop);
    else this.lead.play(track('C4/ E4/ G4'), { bpm: 300, level: 0.36 });
  }
}
