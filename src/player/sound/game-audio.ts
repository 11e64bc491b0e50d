import { guitar } from '../../audio/guitar';
import { connectLimiter } from '../../audio/limiter';
import { Loop } from '../../audio/loop';
import { sine } from '../../audio/sine';
import { Beat, track, trackOf } from '../../audio/track';
import { TrackPlayer, type Sample } from '../../audio/track-player';
import type { FiredCue } from '../../engine/presentation/cues';
import type { Settings } from '../../formats/settings/settings';
import { FASTEST_LEVEL } from '../../geometry/tables/gravity-table';
import { Melody } from './melody';
import { blipsOf, SOUNDS } from './sounds';

// Sixteen bars for thumb and fingers. The chords are open, and stay under middle C's octave for the most part, so that
// any note of C major sounds well on top.

const THUMB = track(`
  C3*2 G2*2 | A2*2 E2*2 | F2*2 C3*2 | G2*2 - B2 |
  C3*2 E3*2 | A2*2 G2*2 | F2*2 G2*2 | C3*4 |
  A2*2 E3*2 | F2*2 C3*2 | C3*2 G2*2 | E2*2 - G2 |
  F2*2 A2*2 | D3*2 A2*2 | G2*2 D3*2 | G2*2 A2 B2
`);

const FINGERS = track(`
  -/ G3/ D4/ E4 G3/ D4 | -/ E3/ B3/ C4 E3/ G3 | -/ A3/ C4/ G4 A3/ E4 | -/ D3/ A3/ D4 G3/ - |
  -/ G3/ D4/ E4 G3/ C4 | -/ E3/ C4/ E4 B3/ G3 | -/ A3/ E4 -/ G3/ D4 | -/ G3/ D4/ E4/ C4*2 |
  - C4/ B3/ - G3/ A3/ | - E4/ C4/ - A3/ G3/ | - E4/ D4/ - G3/ C4/ | - B3/ G3/ D4 - |
  -/ C4/ G3/ A3 C4/ E4 | -/ A3/ E4/ F4 E4/ C4 | -/ G3/ C4/ D4 A3/ C4 | -/ G3/ B3/ D4/ -*2
`);

export const ACCOMPANIMENT = [THUMB, FINGERS];

const tempoOf = (level: number): number => 72 + 4 * Math.min(Math.max(level, 0), FASTEST_LEVEL);

/** Notes are played this late, so that those of one frame and the next keep their distance. */
const FRAME_SECONDS = 0.02;

/** A slider that is dragged plays no more often than this. */
const SAMPLE_SECONDS = 0.3;

export type SoundSettings = Pick<Settings, 'muted' | 'musicMode' | 'musicVolume' | 'effectsVolume' | 'instrument'>;

/** What the speaker is told once a frame. */
export interface HeardFrame {
  readonly cues: readonly FiredCue[];
  readonly timeMs: number;
  /** Null while the game stands still. */
  readonly level: number | null;
}

export type { Sample };

/** A player's own recording for a cue, if there is one. */
export type SoundPack = (cue: FiredCue) => Sample | undefined;

/** Turns cues into sound. It never touches a game. */
export class GameAudio {
  private readonly effects: TrackPlayer;
  private readonly lead: TrackPlayer;
  private readonly backing: TrackPlayer;
  private loop: Loop;
  private melody = new Melody();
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

  hear({ cues, timeMs, level }: HeardFrame, pack?: SoundPack): void {
    // A new game, or a leap back in one, starts the music afresh.
    const isAfresh = level !== null && timeMs < this.timeMs;
    if (isAfresh) this.loop = new Loop(this.backing, ACCOMPANIMENT);
    if (isAfresh) this.melody = new Melody();
    if (level !== null) this.timeMs = timeMs;
    if (level !== null && this.playsMusic) this.loop.fill({ bpm: tempoOf(level), level: 0.13, ring: 0.3 });
    else this.backing.stop();
    if (cues.length === 0) return;

    const samples = cues.map((cue) => pack?.(cue));
    for (const sample of new Set(samples)) if (sample) this.effects.playSample(sample);
    this.effects.playBlips(blipsOf(cues.filter((_, index) => !samples[index])));
    for (const played of this.playsMusic ? this.melody.notesOf(cues) : []) {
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
    if (of === 'effects') this.effects.playBlips(SOUNDS.slam);
    else this.lead.play(track('C4/ E4/ G4'), { bpm: 300, level: 0.36 });
  }
}
