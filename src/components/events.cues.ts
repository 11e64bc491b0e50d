// The cues that several systems share.
import type { CueDeclaration } from '../engine/presentation/cues';
import type { Words } from '../engine/presentation/words';
import { QUAD } from '../rules/points';
import type { Spin } from '../rules/spins';
import { CellsDestroyed, CellVanished, GarbageRaised, LevelRaised, LinesCleared, PieceMoved } from './events';
import { LastLock, spinOfClear } from './records';

const CLEARS = { en: ['', 'Single', 'Double', 'Triple', 'Quad'], fi: ['', 'Yksi rivi', 'Tupla', 'Tripla', 'Nelonen'] };

export function clearName(lines: number, spin: Spin, spinner = 'T'): Words {
  const [en, fi] = [CLEARS.en.at(lines) ?? `${lines} lines`, CLEARS.fi.at(lines) ?? `${lines} riviä`];
  if (spin === 'none') return { en, fi };
  const name = `${spinner}-spin`;
  const named = spin === 'mini' ? { en: `${name} mini`, fi: `Mini-${name}` } : { en: name, fi: name };
  return lines === 0 ? named : { en: `${named.en} ${en.toLowerCase()}`, fi: `${named.fi}, ${fi.toLowerCase()}` };
}

export const CLEAR_CUE: CueDeclaration<NonNullable<typeof LinesCleared.data>> = {
  on: LinesCleared,
  text: ({ rows }, world) =>
    clearName(rows.length, spinOfClear(world.get(LastLock), rows.length), world.get(LastLock).spinner),
  size: ({ rows }, world) =>
    rows.length >= QUAD || spinOfClear(world.get(LastLock), rows.length) === 'full' ? 'large' : 'normal',
  sound: 'shimmer',
};

export const LEVEL_CUE: CueDeclaration<{ level: number }> = {
  on: LevelRaised,
  text: ({ level }) => ({ en: `Level ${level}`, fi: `Taso ${level}` }),
  size: 'small',
  sound: 'chime',
  effect: 'wave',
};

export const SLOW_CLEAR_CUES: [CueDeclaration<NonNullable<typeof CellVanished.data>>, typeof CLEAR_CUE] = [
  {
    on: CellVanished,
    effect: 'burst',
    tune(tune, { note }) {
      if (note !== null) tune.arpeggioNote(note);
    },
  },
  // Its notes have been played by then.
  { ...CLEAR_CUE, effect: 'shake', tune: (tune) => tune.arpeggio(0) },
];

export const MOVE_CUE: CueDeclaration<NonNullable<typeof PieceMoved.data>> = {
  on: PieceMoved,
  sound: ({ by }) => (by === 'turn' ? 'chirp' : 'tick'),
};

export const BLAST_CUE: CueDeclaration<NonNullable<typeof CellsDestroyed.data>> = {
  on: CellsDestroyed,
  sound: 'boom',
  effect: 'blast',
};

export const GARBAGE_CUE: CueDeclaration<{ count: number }> = { on: GarbageRaised, sound: 'groan', effect: 'shake' };
