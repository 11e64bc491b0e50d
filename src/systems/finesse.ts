import { FinesseFaulted, PieceHeld, PieceLocked, PieceSteered } from '../components/events';
import { Progress } from '../components/progress';
import { Finesse } from '../components/records';
import { Well } from '../components/resources';
import { defineDerived } from '../engine/resource';
import { defineSystem } from '../engine/system';
import type { World } from '../engine/world';
import { gridOf } from '../entities/grid-index';
import { leadTo, shortestStrokes, type Stroke } from '../geometry/finesse';
import { MAX_ROWS, poseFits, squaresOf } from '../geometry/grid';
import { moved, spawnPose, type Pose } from '../geometry/pose';
import { judgeSpin } from '../geometry/spins';
import { microsPerRow } from '../geometry/tables/gravity-table';

/** Faster than this, a piece may meet the stack before a held key has taken it to the wall. */
const FAST_MICROS_PER_ROW = 50_000;

/** Room for the stack as it was before the lock. */
const RowsBefore = defineDerived('RowsBefore', () => new Int32Array(MAX_ROWS));

const UNSTEERED = { presses: 0, halfTurns: false };

export default defineSystem({
  name: 'finesse',
  description:
    'Counts a fault for each piece that took more shifts and turns than it needed. Tucks and spins are free.',
  onlyOnEvents: true,
  state: UNSTEERED,
  reads: [PieceSteered, PieceLocked],
  mayRead: [PieceHeld],
  emits: [FinesseFaulted],
  stats: { faults: { label: 'Faults', order: 40, value: (world) => world.get(Finesse).faults } },
  run(world, { state, read, emit }) {
    for (const { isHalfTurn } of read(PieceSteered)) {
      state.presses++;
      // The usual tables flip a piece by two quarter turns. Only a player who uses the half turn is held to it.
      state.halfTurns ||= isHalfTurn;
    }
    if (read(PieceHeld).length > 0) forget(state);

    for (const { pose, quarterTurns, kick } of read(PieceLocked)) {
      const isSpin = judgeSpin(gridOf(world), pose, quarterTurns, kick) !== 'none';
      const shortest = state.presses > 0 && !isSpin && shorterWay(world, pose, state.presses - 1, state.halfTurns);
      if (shortest) {
        world.get(Finesse).faults++;
        emit(FinesseFaulted, { pose, presses: state.presses, shortest });
      }
      forget(state);
    }
  },
});

function forget(state: typeof UNSTEERED): void {
  state.presses = 0;
  state.halfTurns = false;
}

function shorterWay(world: World, locked: Pose, most: number, halfTurns: boolean): readonly Stroke[] | null {
  const { width, rowCount, rows, shapes, kicks } = gridOf(world);
  const before = { width, rowCount, rows: world.get(RowsBefore), shapes, kicks };
  before.rows.set(rows);
  for (const { x, y } of squaresOf(before, locked)) before.rows[y] &= ~(1 << x);
  const spawned = spawnPose(shapes, locked.kind, world.get(Well));
  const lower = moved(spawned, 0, -1);

  const from = poseFits(before, lower) ? lower : spawned;
  const way = shortestStrokes(before, from, locked, { halfTurns, sinks: false }, most);
  if (!way || microsPerRow(world.get(Progress).level) >= FAST_MICROS_PER_ROW) return way;
  // At speed the truth lies between floating and sinking, so only a way that exists in both counts against a player.
  const sinking = { halfTurns, sinks: true };
  return leadTo(before, from, locked, sinking, way) ? way : shortestStrokes(before, from, locked, sinking, most);
}
