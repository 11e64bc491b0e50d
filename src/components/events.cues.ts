// The cues that several systems share.
import type { CueDeclaration } from '../engine/presentation/cues';
import type { Words } from '../engine/presentation/words';
import type { Spin } from '../geometry/spins';
import { QUAD } from '../geometry/tables/points';
import {
  CellsDestroyed,
  CellVanished,
  ChainMade,
  GarbageRaised,
  LevelRaised,
  LinesCleared,
  PieceMoved,
} from './events';
import { LastLock, spinOfClear } from './records';

const CLEARS = ['', 'Single', 'Double', 'Triple', 'Quad'];

export function clearName(lines: number, spin: Spin, spinner = 'T', isInSentence = false): Words {
  const size = isInSentence || spin !== 'none' ? CLEARS.at(lines)?.toLowerCase() : CLEARS.at(lines);
  const clear = size ?? { phrase: '{0} lines', facts: [lines] };
  if (spin === 'none') return clear;
  if (lines === 0) return { phrase: spin === 'mini' ? '{0}-spin mini' : '{0}-spin', facts: [spinner] };
  return { phrase: spin === 'mini' ? '{0}-spin mini {1}' : '{0}-spin {1}', facts: [spinner, clear] };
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
  text: ({ level }) => ({ phrase: 'Level {0}', facts: [level] }),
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

export const CHAIN_CUE: CueDeclaration<NonNullable<typeof ChainMade.data>> = {
  on: ChainMade,
  text: ({ step, points }) =>
    step > 1 ? { phrase: 'Chain ×{0}', facts: [step] } : { phrase: '+{0}', facts: [points] },
  size: ({ step }) => (step > 2 ? 'large' : 'normal'),
  sound: ({ step }) => (step > 3 ? 'fanfare' : 'shimmer'),
  tune: (tune, { step }) => tune.arpeggio(Math.min(2 + step, 12)),
};
