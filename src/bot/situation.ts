import { LastMove } from '../components/piece';
import { Hold, Pieces, Well } from '../components/resources';
import { Attack, Incoming, pendingLines } from '../components/versus';
import { isAccepted } from '../engine/input-buffer';
import type { TunedSystem } from '../engine/slot';
import type { World } from '../engine/world';
import { gridOf } from '../entities/grid-index';
import { isResting } from '../entities/movement';
import { ownPieces, poseOf } from '../entities/piece';
import { previewsOf } from '../entities/queue';
import { poseFits, ROWS_ABOVE_FIELD, WIDEST_SEARCHED, type Grid, type QuarterTurns } from '../geometry/grid';
import { moved, spawnPose, type Pose } from '../geometry/pose';
import type { Spin } from '../geometry/spins';
import { TURNS } from '../geometry/tables/actions';
import type { AttackTable } from '../geometry/tables/attack';
import { kindIn, pieceTableOf } from '../pieces/piece-table';

/** What the keys can do with a piece, and which pieces can spin. */
export interface Mobility {
  readonly turns: readonly QuarterTurns[];
  /** Whether it can be lowered and then moved on. */
  readonly tucks: boolean;
  /** Whether it falls so fast that it is always on the stack. */
  readonly sinks: boolean;
  readonly spinners: 'none' | 'T' | 'all';
  /** The squares that a shift takes it, if more than one. */
  readonly stride?: number;
}

export interface LastTurn {
  readonly quarterTurns: number;
  readonly kick: number;
}

/** What the game is played for: `lines` and `digging` in few pieces, `attack` and safety, or `score`. */
export type Aim = 'lines' | 'digging' | 'attack' | 'score';

/** All that a player sees at the start of a move, as plain data. Pieces are given by kind. */
export interface Situation {
  readonly well: Well;
  readonly mobility: Mobility;
  readonly aim: Aim;
  readonly table: AttackTable;
  /** From the floor up, with bit x set for column x. There are none in a well that is too wide for that. */
  readonly rows: readonly number[];
  readonly piece: Pose;
  /** How it came there, if by a turn. */
  readonly turn?: LastTurn;
  readonly next: readonly number[];
  readonly hold: number | null;
  readonly canHold: boolean;
  /** The lengths of the runs that are going on. */
  readonly clears: number;
  readonly hardClears: number;
  readonly pending: number;
}

/** Where a piece is to lock. If it is not of the falling piece's kind, the move begins with a hold. */
export interface Move {
  readonly pose: Pose;
  readonly spin: Spin;
}

/** Of the player whom the world is turned to. Null while they have no piece in play. */
export function situationOf(world: World, systems: readonly TunedSystem[]): Situation | null {
  const piece = ownPieces(world).at(0);
  if (piece === undefined) return null;
  const isNarrow = world.get(Well).width <= WIDEST_SEARCHED;
  const rules: Partial<TunedSystem['params']> = Object.assign({}, ...systems.map(({ params }) => params)) as object;
  const [hold, { clears, hardClears }] = [world.get(Hold), world.get(Attack)];
  const kindOf = (letter: string): number => kindIn(world.get(Pieces), letter);
  const canPress = (action: string): boolean => isAccepted(world, action);
  return {
    well: { ...world.get(Well) },
    mobility: {
      turns: Object.entries(TURNS).flatMap(([action, turn]) => (canPress(action) ? turn : [])),
      tucks: canPress('soft-drop') && canPress('hard-drop') && isNarrow && !world.get(Well).colors,
      ...(Number(rules.shiftSquares) > 1 && { stride: Number(rules.shiftSquares) }),
      sinks: isResting(world, piece),
      spinners: (rules.spinners ?? 'none') as Mobility['spinners'],
    },
    aim: rules.goalLines ? 'lines' : rules.garbageRows ? 'digging' : rules.attackTable ? 'attack' : 'score',
    table: (rules.attackTable ?? 'classic') as AttackTable,
    rows: isNarrow ? [...gridOf(world).rows.subarray(0, gridOf(world).rowCount)] : [],
    piece: poseOf(world, piece),
    turn: { quarterTurns: world.store(LastMove).quarterTurns[piece], kick: world.store(LastMove).kick[piece] },
    next: previewsOf(world).map(kindOf),
    hold: hold.piece === null ? null : kindOf(hold.piece),
    canHold: canPress('hold') && !hold.isUsed,
    clears,
    hardClears,
    pending: pendingLines(world.get(Incoming).attacks),
  };
}

export function gridOfSituation({ well, rows }: Pick<Situation, 'well' | 'rows'>): Grid & { rows: Int32Array } {
  const { shapes, kicks } = pieceTableOf(well);
  const rowCount = well.height + ROWS_ABOVE_FIELD;
  const filled = Int32Array.from({ length: rowCount }, (_, y) => rows.at(y) ?? 0);
  return { width: well.width, rowCount, words: 1, rows: filled, shapes, kicks };
}

/** The kind that a hold would bring into play, if that is allowed and known. */
export const kindAfterHold = ({ canHold, hold, next }: Situation): number | undefined =>
  canHold ? (hold ?? next.at(0)) : undefined;

/** Where a piece is once it has come in. */
export function entryPose(grid: Grid, well: Well, kind: number): Pose {
  const pose = spawnPose(grid.shapes, kind, well);
  return poseFits(grid, pose) && poseFits(grid, moved(pose, 0, -1)) ? moved(pose, 0, -1) : pose;
}

/** Whether its stack is rows that clear when they are full, as far as the well tells. */
export const hasRows = ({ rows, well }: Situation): boolean => rows.length > 0 && !well.colors;
