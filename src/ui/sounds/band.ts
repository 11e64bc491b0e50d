import { guitar } from '../../audio/guitar';
import { connectLimiter } from '../../audio/limiter';
import { Loop } from '../../audio/loop';
import { Player } from '../../audio/player';
import { sine } from '../../audio/sine';
import { Beat, trackOf } from '../../audio/track';
import type { Settings } from '../../formats/settings';
import type { TimedEvent } from '../play/session';
import { ACCOMPANIMENT, tempoOf } from './accompaniment';
import { CUES, cuesOf } from './cues';
import { Melody } from './melody';

/** Notes are played this late, so that those of one frame and the next keep their distance. */
const FRAME_SECONDS = 0.02;

export type SoundSettings = Pick<Settings, 'musicMode' | 'musicVolume' | 'effectsVolume' | 'instrument'>;

/** What a frame tells the band. */
export interface Moment {
  readonly events: readonly TimedEvent[];
  readonly timeMs: number;
  /** Null while the game stands still. */
  readonly level: number | null;
}

/** Turns events into sound. It never touches a game. */
export class Band {
  private readonly effects: Player;
  private readonly lead: Player;
  private readonly backing: Player;
  private readonly loop: Loop;
  private readonly melody = new Melody();
  private playsMusic = true;

  constructor(context: BaseAudioContext) {
    const limiter = connectLimiter(context.destination);
    this.effects = new Player(limiter);
    this.lead = new Player(limiter);
    this.backing = new Player(limiter);
    this.loop = new Loop(this.backing, ACCOMPANIMENT);
  }

  tune({ musicMode, musicVolume, effectsVolume, instrument }: SoundSettings): void {
    // Squared, so that equal steps of a slider sound about equal.
    this.effects.setVolume((effectsVolume / 100) ** 2);
    for (const player of [this.lead, this.backing]) {
      player.setVolume((musicVolume / 100) ** 2);
      player.instrument = instrument === 'sine' ? sine : guitar;
    }
    this.playsMusic = musicMode && musicVolume > 0;
  }

  hear({ events, timeMs, level }: Moment): void {
    if (level !== null && this.playsMusic) this.loop.fill({ bpm: tempoOf(level), level: 0.13, ring: 0.3 });
    else this.backing.stop();
    if (events.length === 0) return;
    for (const cue of cuesOf(events)) this.effects.playBlips(CUES[cue]);
    for (const played of this.playsMusic ? this.melody.notesOf(events) : []) {
      const at = this.lead.now + FRAME_SECONDS + (played.timeMs - timeMs) / 1000;
      // A string dies away by itself, and a sine has to be kept short.
      this.lead.play(trackOf([played.note], Beat.One), {
        at,
        level: 0.36,
        bpm: this.lead.instrument === sine ? 300 : 70,
      });
    }
  }

  stop(): void {
    for (const player of [this.effects, this.lead, this.backing]) player.stop();
  }
}
