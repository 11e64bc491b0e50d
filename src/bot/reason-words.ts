import { clearName } from '../components/events.cues';
import type { Words } from '../engine/presentation/words';
import type { Reason } from './reasons';

const WORDS: Record<Exclude<Reason['kind'], 'misses' | 'spoils'>, Words> = {
  'tops-out': 'leads to a top-out',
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
