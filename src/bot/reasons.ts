import { clearName } from '../components/events.cues';
import type { Words } from '../engine/presentation/words';
import { countBits } from '../geometry/grid';
import type { Spin } from '../geometry/spins';
import { QUAD } from '../geometry/tables/points';
import { judgeSlots, TUNED } from './evaluate';
import { FATAL, type Plan } from './search';
import { gridOfSituation, type Situation } from './situation';
import { buriedRows, lockInto, stackOf, type Stack } from './stack';

/** What is wrong with a move. One that `misses` a clear had it at hand, and one that `spoils` it within a few pieces. */
export type Reason =
  | { readonly kind: 'misses' | 'spoils'; readonly lines: number; readonly spin: Spin; readonly piece: string }
  | {
      readonly kind:
        | 'tops-out'
        | 'loses'
        | 'misses-win'
        | 'earns-less'
        | 'covers-hole'
        | 'blocks-well'
        | 'buries-hole'
        | 'breaks-chain'
        | 'burns'
        | 'digs-less'
        | 'leaves-row'
        | 'too-high'
        | 'uneven'
        | 'awkward';
    };

type RouteStep = Plan['moves'][number];

/** What a person would notice of a stack. */
function featuresOf(stack: Stack): Record<'holes' | 'lids' | 'wellDepth' | 'bumps' | 'height' | 'slots', number> {
  const { rows, width, height } = stack;
  const columns = Array.from({ length: width }, (_, x) => rows.findLastIndex((row) => row & (1 << x)) + 1);
  const well = columns.lastIndexOf(Math.min(...columns));
  let [holes, lids, wellDepth] = [0, 0, 0];
  for (let y = 0, below = 0; y < height; y++) {
    holes += columns.filter((top, x) => top > y && !(rows[y] & (1 << x))).length;
    lids += countBits(rows[y] & below);
    below |= ~rows[y];
    if (y >= columns[well] && (rows[y] | (1 << well)) === (1 << width) - 1) wellDepth++;
  }
  const others = columns.toSpliced(well, 1);
  const bumps = others.slice(1).reduce((sum, top, x) => sum + Math.abs(top - others[x]), 0);
  return { holes, lids, wellDepth, bumps, height, slots: judgeSlots(stack, TUNED.building) };
}

const isFeat = ({ lines, spin }: RouteStep): boolean => lines >= QUAD || (lines > 0 && spin === 'full');

/** The plainest difference between the move that was made and a better one. */
export function reasonFor(situation: Situation, played: Plan, better: Plan): Reason {
  const { shapes } = gridOfSituation(situation);
  const [[made], [wanted]] = [played.moves, better.moves];
  const [before, after, instead] = [null, made, wanted].map((move) => {
    const stack = stackOf(situation);
    if (move) lockInto(stack, shapes[move.pose.kind], move.pose);
    return featuresOf(stack);
  });
  const named = (kind: 'misses' | 'spoils', { lines, spin, pose }: RouteStep): Reason => ({
    kind,
    lines,
    spin,
    piece: shapes[pose.kind].letter,
  });
  const paysForFeats = situation.aim === 'attack' || situation.aim === 'score';
  const lost = better.moves.filter(isFeat).length > played.moves.filter(isFeat).length && better.moves.find(isFeat);

  if (played.value < FATAL / 2 && better.value > FATAL / 2) return { kind: 'tops-out' };
  const blocksWell = made.lines === 0 && before.wellDepth >= 2 && after.wellDepth === 0 && instead.wellDepth > 0;
  const roofsSlot = paysForFeats && situation.mobility.spinners !== 'none' && after.slots > before.slots;
  if (after.holes > before.holes && !roofsSlot) return { kind: blocksWell ? 'blocks-well' : 'covers-hole' };
  if (paysForFeats && isFeat(wanted) && !isFeat(made)) return named('misses', wanted);
  if (paysForFeats && made.lines > 0 && !isFeat(made) && made.spin === 'none' && wanted.lines === 0)
    return { kind: situation.hardClears > 0 ? 'breaks-chain' : 'burns' };
  if (after.lids > before.lids && after.lids > instead.lids && before.holes > 0) return { kind: 'buries-hole' };
  if (paysForFeats && lost) return named('spoils', lost);
  const [left, leftInstead] = [played, better].map(({ moves }) => {
    const stack = stackOf(situation);
    for (const { pose } of moves) lockInto(stack, shapes[pose.kind], pose);
    return buriedRows(stack);
  });
  if (before.holes > 0 && left > leftInstead) return { kind: 'digs-less' };
  if (wanted.lines > made.lines) return { kind: 'leaves-row' };
  if (after.height > instead.height + 1) return { kind: 'too-high' };
  return { kind: after.bumps > instead.bumps ? 'uneven' : 'awkward' };
}

const WORDS: Record<Exclude<Reason['kind'], 'misses' | 'spoils'>, Words> = {
  'tops-out': 'leads to a top-out',
  loses: 'loses the game',
  'misses-win': 'misses a win',
  'earns-less': 'earns less than it could',
  'covers-hole': 'covers a hole',
  'blocks-well': 'blocks the well',
  'buries-hole': 'buries a hole deeper',
  'breaks-chain': 'breaks the back-to-back chain',
  burns: 'spends rows on a small clear',
  'digs-less': 'digs out fewer rows in the next pieces',
  'leaves-row': 'leaves a row that could be cleared',
  'too-high': 'builds needlessly high',
  uneven: 'leaves the stack uneven',
  awkward: 'leaves the next pieces no good place',
};

/** What a move does wrong, to follow "It". */
export function wordsOfReason(reason: Reason): Words {
  if (!('lines' in reason)) return WORDS[reason.kind];
  const facts = [clearName(reason.lines, reason.spin, reason.piece, true)];
  return { phrase: reason.kind === 'misses' ? 'misses a {0}' : 'spoils a {0} a few pieces on', facts };
}
