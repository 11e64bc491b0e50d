import * as v from 'valibot';
import { count, fields, flag, listOf, readShape, text } from '../reading/shape';
import { versionOf, type Format } from '../reading/versions';

const DRILL_RECORD: Format = { noun: 'score', migrations: [] };

/** The oldest of more than these are forgotten. */
const FAILURES_KEPT = 20;
/** A queue that was failed comes back on every so many tries. */
const COMES_BACK_EVERY = 3;

const Shape = fields({
  version: count(),
  /** The key of its level's results. */
  id: text(),
  tries: count(),
  wins: count(),
  streak: count(),
  bestStreak: count(),
  bestMs: v.nullable(count()),
  /** The deals that have been failed and not won since, oldest first. */
  failed: listOf(fields({ seed: count(), showsMirror: flag }), FAILURES_KEPT),
});

export type DrillRecord = v.InferOutput<typeof Shape>;

/** What one try of a level is played with. `showsMirror` is whether its queue can build only the mirror image of the shape. */
export type Deal = DrillRecord['failed'][number];

export const checkDrillRecord = (record: unknown): DrillRecord => readShape(DRILL_RECORD, Shape, record);

export const newDrillRecord = (id: string): DrillRecord => ({
  version: versionOf(DRILL_RECORD),
  id,
  tries: 0,
  wins: 0,
  streak: 0,
  bestStreak: 0,
  bestMs: null,
  failed: [],
});

/** `wonInMs` is null for a try that failed. */
export function withTry(record: DrillRecord, deal: Deal, wonInMs: number | null): DrillRecord {
  const others = record.failed.filter(({ seed }) => seed !== deal.seed);
  const tried = { ...record, tries: record.tries + 1 };
  if (wonInMs === null) return { ...tried, streak: 0, failed: [...others, deal].slice(-FAILURES_KEPT) };
  const streak = record.streak + 1;
  return {
    ...tried,
    wins: record.wins + 1,
    streak,
    bestStreak: Math.max(record.bestStreak, streak),
    bestMs: Math.min(record.bestMs ?? Infinity, wonInMs),
    failed: others,
  };
}

/** The failed deal whose turn it is, if any. */
export const dealToRepeat = ({ tries, failed }: DrillRecord): Deal | undefined =>
  tries % COMES_BACK_EVERY === COMES_BACK_EVERY - 1 ? failed.at(0) : undefined;

/** Of one drill in two browsers: the counts of the one that has had more tries, and the best of both. */
export function joinDrillRecords(a: DrillRecord, b: DrillRecord): DrillRecord {
  const times = [a.bestMs, b.bestMs].filter((ms) => ms !== null);
  return {
    ...(b.tries > a.tries ? b : a),
    bestStreak: Math.max(a.bestStreak, b.bestStreak),
    bestMs: times.length > 0 ? Math.min(...times) : null,
  };
}
