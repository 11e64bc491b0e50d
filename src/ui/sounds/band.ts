import type { Blip } from '../../audio/blip';
import { guitar } from '../../audio/guitar';
import { connectLimiter } from '../../audio/limiter';
import { Loop } from '../../audio/loop';
import { Player } from '../../audio/player';
import { sine } from '../../audio/sine';
import { Beat, track, trackOf } from '../../audio/track';
import type { Settings } from '../../formats/settings';
import type { TimedEvent } from '../play/session';
import { ACCOMPANIMENT, tempoOf } from './accompaniment';
import { CUES, cuesOf } from './cues';
import { Melody, type TimedNote } from './melody';

/** Notes are played this late, so that those of one frame and the next keep their distance. */
const FRAME_SECONDS = 0.02;

/** A slider that is dragged plays no more often than this. */
const SAMPLE_SECONDS = 0.3;

type SoundSettings = Pick<Settings, 'musicMode' | 'musicVolume' | 'effectsVolume' | 'instrument'>;

/** The sounds of a game other than the falling-block one. */
export interface Part {
  readonly blipsOf: (events: readonly TimedEvent[]) => readonly Blip[];
  readonly notesOf: (events: readonly TimedEvent[]) => TimedNote[];
}

/** What a frame tells the band. */
export interface Moment {
  readonly events: readonly TimedEvent[];
  readonly timeMs: number;
  /** Null while the game stands still. */
  readonly level: number | null;
  readonly part?: Part;
}

/** Turns events into sound. It never touches a game. */
export class Band {
  private readonly effects: Player;
  private readonly lead: Player;
  private readonly backing: Player;
  private loop: Loop;
  private melody = new Melody();
  private playsMusic = true;
  private timeMs = 0;
  private sampledAt = -Infinity;

  constructor(context: BaseAudioContext) {
    const limiter = connectLimiter(context.destination);
    this.effects = new Player(limiter);
    this.lead = new Player(limiter);
    this.backing = new Player(limiter);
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

  hear({ events, timeMs, level, part }: Moment): void {
    // A new game, or a leap back in one, starts the music afresh.
    if (level !== null && timeMs < this.timeMs)
      [this.loop, this.melody] = [new Loop(this.backing, ACCOMPANIMENT), new Melody()];
    if (level !== null) this.timeMs = timeMs;
    if (level !== null && this.playsMusic) this.loop.fill({ bpm: tempoOf(level), level: 0.13, ring: 0.3 });
    else this.backing.stop();
    if (events.length === 0) return;
    for (const cue of cuesOf(events)) this.effects.playBlips(CUES[cue]);
    this.effects.playBlips(part?.blipsOf(events) ?? []);
    for (const played of this.playsMusic ? (part ?? this.melody).notesOf(events) : []) {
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
