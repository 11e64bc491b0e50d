import {
  CellsDestroyed,
  HardDropped,
  LevelRaised,
  LinesCleared,
  PieceHeld,
  PieceLocked,
  PieceMoved,
  SpinMade,
} from '../../components/events';
import type { GameEvent } from '../../engine/event';
import { CUES, cuesOn, type Cue } from './cues';
import type { GameSounds } from './game-audio';
import { Melody } from './melody';

/** What the falling-block game sounds like. */
export function createBlockSounds(): GameSounds {
  const melody = new Melody();
  return {
    blipsOf: (events) => blockCuesOf(events).flatMap((cue) => CUES[cue]),
    notesOf: (events) => melody.notesOf(events),
  };
}

export function blockCuesOf(events: readonly GameEvent[]): Cue[] {
  return [
    ...cuesOn(events, PieceMoved, ({ by }) => (by === 'turn' ? 'turn' : 'move')),
    ...cuesOn(events, HardDropped, () => 'drop'),
    ...cuesOn(events, PieceLocked, () => 'lock'),
    ...cuesOn(events, PieceHeld, () => 'hold'),
    ...cuesOn(events, SpinMade, () => 'spin'),
    ...cuesOn(events, LinesCleared, () => 'clear'),
    ...cuesOn(events, CellsDestroyed, () => 'blast'),
    ...cuesOn(events, LevelRaised, () => 'level'),
  ];
}
