// Queue patterns, in the notation of solution-finder: `T,[SZ]p2` stands for TSZ and TZS.

import { errorWithFacts, quote, refusal } from '../engine/params';
import { createStream, draw, type Random } from '../engine/random';
import { TETROMINOES } from '../geometry/shapes';

export const MAX_PATTERN_TEXT = 4000;
export const MAX_PATTERN_PIECES = 100;
const MAX_BRANCHES = 30_000;

/** All the ways in which a queue can go on. Those that can go on alike share one, so even billions take little room. */
export interface Pattern {
  /** How many different queues that makes, and how many pieces each has. */
  readonly count: number;
  readonly length: number;
  readonly next: readonly (readonly [letter: string, rest: Pattern])[];
}

/** So many different ones of some letters. */
interface Part {
  readonly letters: string;
  readonly picks: number;
}

/** What can be wrong with a pattern. Each language has the same table. */
export const PATTERN_FAULTS = {
  stranger: (text: string, pieces: string) =>
    `${quote(text)} is not a piece. Use the letters ${pieces}, or a pattern such as *p4.`,
  unclosed: () => 'A [ has no ] to close it.',
  twice: (part: string) => `${part} has a piece twice.`,
  none: (part: string) => `${part} leaves no piece to choose.`,
  picks: (part: string, most: number) => `${part} must pick from 1 to ${most} pieces.`,
  empty: () => 'It has no pieces.',
  uneven: (first: number, other: number) =>
    `Its alternatives must be equally long, but have ${first} and ${other} pieces.`,
  long: () => `A pattern has at most ${MAX_PATTERN_PIECES} pieces, in ${MAX_PATTERN_TEXT} characters.`,
  tangled: () => 'It has too many ways to go on. Use fewer alternatives, or pick from fewer pieces.',
};

type Faults = typeof PATTERN_FAULTS;

function fault<Code extends keyof Faults>(code: Code, ...facts: Parameters<Faults[Code]>): Error {
  return errorWithFacts(
    (PATTERN_FAULTS[code] as (...facts: unknown[]) => string)(...facts),
    'badPattern',
    code,
    ...facts,
  );
}

/** Whether some text is more than a plain row of letters. */
export const isPattern = (text: string): boolean => /[*[\]]|;\s*\S/.test(text);

const PART = /(\*|\[(\^?)([^[\]]*)\])(!|p\d+)?|[^,]/giu;

function partsOf(text: string, pieces: string): Part[] {
  const known = (typed: string): string => {
    const letter = [typed, typed.toUpperCase()].find((each) => pieces.includes(each));
    if (!letter) throw typed === '[' ? fault('unclosed') : fault('stranger', typed, pieces);
    return letter;
  };
  return Array.from(text.matchAll(PART), ([part, set = '', not = '', inside = '', amount = 'p1']) => {
    const listed = set === '*' ? Array.from(pieces) : Array.from(set ? inside.replaceAll(',', '') : part, known);
    if (new Set(listed).size < listed.length) throw fault('twice', part);
    const letters = (not ? Array.from(pieces).filter((letter) => !listed.includes(letter)) : listed).join('');
    const picks = amount === '!' ? letters.length : Number(amount.slice(1));
    if (letters === '') throw fault('none', part);
    if (picks < 1 || picks > letters.length) throw fault('picks', part, letters.length);
    return { letters, picks };
  });
}

/** `pieces` are those that `*` stands for. It throws for a mistake. */
export function readPattern(text: string, pieces = TETROMINOES): Pattern {
  if (typeof text !== 'string') throw refusal('A pattern', ['text'], text);
  if (text.length > MAX_PATTERN_TEXT) throw fault('long');
  const alternatives = text
    .normalize('NFKC')
    .split(/[;\r\n]/)
    .map((line) => partsOf(line.replace(/[\s\p{Cf}]/gu, ''), pieces))
    .filter((parts) => parts.length > 0);
  const [length = 0, ...others] = new Set(
    alternatives.map((parts) => parts.reduce((sum, { picks }) => sum + picks, 0)),
  );
  if (length === 0) throw fault('empty');
  if (others.length > 0) throw fault('uneven', length, others[0]);
  if (length > MAX_PATTERN_PIECES) throw fault('long');

  /** How far an alternative has come: its part, and the letters that have been picked of that. */
  type Place = readonly [alternative: number, part: number, picked: string];
  const known = new Map<string, Pattern>();
  let branches = 0;
  function goOn(places: readonly Place[], left: number): Pattern {
    const key = places.join(' ');
    const found = known.get(key);
    if (found) return found;
    if ((branches += places.length) > MAX_BRANCHES) throw fault('tangled');
    const after = new Map<string, Place[]>();
    for (const [alternative, part, picked] of left > 0 ? places : []) {
      const { letters, picks } = alternatives[alternative][part];
      for (const letter of Array.from(letters).filter((each) => !picked.includes(each))) {
        const taken = Array.from(picked + letter)
          .sort()
          .join('');
        after.set(letter, [
          ...(after.get(letter) ?? []),
          taken.length < picks ? [alternative, part, taken] : [alternative, part + 1, ''],
        ]);
      }
    }
    const next = [...after].map(([letter, onward]) => [letter, goOn(onward, left - 1)] as const);
    const pattern = { next, length: left, count: next.reduce((sum, [, { count }]) => sum + count, 0) || 1 };
    known.set(key, pattern);
    return pattern;
  }
  return goOn(
    alternatives.map((_, alternative) => [alternative, 0, '']),
    length,
  );
}

const FINEST = 2 ** 30;

/** Each of its queues is as likely as any other. */
export function drawQueue(pattern: Pattern, random: Random): string {
  let share = (random(FINEST) / FINEST) * pattern.count;
  const drawn = pattern.next.find(([, { count }]) => (share -= count) < 0) ?? pattern.next.at(-1);
  return drawn ? drawn[0] + drawQueue(drawn[1], random) : '';
}

/** One queue of a pattern, and then more until there are so many pieces. */
export function dealBySeed(text: string, pieces: string, seed: number, count = 1): string {
  const [pattern, stream] = [readPattern(text, pieces), createStream(seed, 'pattern')];
  let queue = '';
  while (queue.length < count) queue += drawQueue(pattern, (most) => draw(stream, most));
  return queue;
}

/** Each way in which its queues can begin, up to so many pieces, and how many begin so. */
export function beginningsOf(pattern: Pattern, length: number): { pieces: string; count: number }[] {
  const all: { pieces: string; count: number }[] = [];
  function visit(rest: Pattern, pieces: string): void {
    if (pieces.length >= length || rest.length === 0) all.push({ pieces, count: rest.count });
    else rest.next.forEach((branch) => visit(branch[1], pieces + branch[0]));
  }
  visit(pattern, '');
  return all;
}

/** How many of those there are. */
export function countBeginnings(pattern: Pattern, length: number): number {
  let counts = new Map([[pattern, 1]]);
  for (let at = 0; at < Math.min(length, pattern.length); at++) {
    const next = new Map<Pattern, number>();
    for (const [place, count] of counts)
      for (const [, rest] of place.next) next.set(rest, (next.get(rest) ?? 0) + count);
    counts = next;
  }
  return [...counts.values()].reduce((sum, count) => sum + count);
}
