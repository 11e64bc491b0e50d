import { clearName } from '../components/events.cues';
import type { Words } from '../engine/presentation/words';
import type { Reason } from './reasons';

const WORDS: Record<Exclude<Reason['kind'], 'misses' | 'spoils'>, Words> = {
  'tops-out': { en: 'leads to a top-out', fi: 'johtaa kuilun täyttymiseen' },
  'covers-hole': { en: 'covers a hole', fi: 'jättää alleen kolon' },
  'blocks-well': { en: 'blocks the well', fi: 'tukkii kaivon' },
  'buries-hole': { en: 'buries a hole deeper', fi: 'hautaa kolon syvemmälle' },
  'breaks-chain': { en: 'breaks the back-to-back chain', fi: 'katkaisee peräkkäisten poistojen ketjun' },
  burns: { en: 'spends rows on a small clear', fi: 'kuluttaa rivejä pieneen poistoon' },
  'digs-less': {
    en: 'digs out fewer rows in the next pieces',
    fi: 'kaivaa seuraavilla paloilla esiin vähemmän rivejä',
  },
  'leaves-row': { en: 'leaves a row that could be cleared', fi: 'jättää poistamatta valmiin rivin' },
  'too-high': { en: 'builds needlessly high', fi: 'nostaa pinoa turhaan' },
  uneven: { en: 'leaves the stack uneven', fi: 'jättää pinon epätasaiseksi' },
  awkward: { en: 'leaves the next pieces no good place', fi: 'ei jätä seuraaville paloille hyvää paikkaa' },
};

/** What a move does wrong, to follow "It". */
export function wordsOfReason(reason: Reason): Words {
  if (!('lines' in reason)) return WORDS[reason.kind];
  const name = clearName(reason.lines, reason.spin, reason.piece) as { en: string; fi: string };
  const [en, fi] = reason.spin === 'none' ? [name.en.toLowerCase(), name.fi.toLowerCase()] : [name.en, name.fi];
  return reason.kind === 'misses'
    ? { en: `misses a ${en}`, fi: `jättää tekemättä poiston ”${fi}”` }
    : { en: `spoils a ${en} a few pieces on`, fi: `pilaa pian tulevan poiston ”${fi}”` };
}
