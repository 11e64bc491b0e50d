// What a sound's file may be called.
import type { FiredCue, SoundName } from '../../engine/presentation/cues';
import { QUAD } from '../../geometry/tables/points';

/** For each of the game's sounds: the name that the screen lists, and then those that other games' packs have. */
export const SOUND_FILES: Readonly<Record<SoundName, readonly string[]>> = {
  tick: ['move'],
  chirp: ['rotate'],
  slam: ['hard drop'],
  thud: ['lock', 'floor'],
  swap: ['hold'],
  shimmer: ['clear', 'clear line', 'line clear'],
  whirl: ['spin', 'clear spin'],
  chime: ['level up'],
  groan: ['garbage', 'garbage rise'],
  boom: ['blast'],
  alarm: ['danger', 'warning'],
  beep: ['countdown', 'countdown 1', 'ready'],
  go: ['go'],
  fanfare: ['record', 'personal best'],
  victory: ['win', 'victory'],
  defeat: ['lose', 'top out', 'game over'],
};

export const QUAD_FILES = ['quad', 'clear quad'];

/** `Sounds/03 - SFX_Hard-Drop (1).WAV` and `hard drop` are one name. */
export function soundKeyOf(name: string): string {
  const base = name
    .replace(/^.*[/\\]|( ?\(\d+\))?\.(wav|ogg|mp3)$/gi, '')
    .normalize('NFKC')
    .toLowerCase();
  return base.replace(/^[\d\s_.-]*(sfx[\s_-]+)?|[^\p{L}\p{N}]/gu, '');
}

/** As its author wrote it, without the mark that keeps a mod's events apart from the game's. */
export const eventNameOf = ({ name }: { name: string }): string => name.replace(/^\w+:/, '');

/** The names that a cue answers to, the most exact first. Any cue, and so a mod's, answers to its event's name. */
export function namesOfCue({ declaration, sound, data }: FiredCue): string[] {
  const { rows } = data as { rows?: unknown };
  const isQuad = sound === 'shimmer' && Array.isArray(rows) && rows.length >= QUAD;
  return [...(isQuad ? QUAD_FILES : []), eventNameOf(declaration.on), ...(sound ? SOUND_FILES[sound] : [])];
}
