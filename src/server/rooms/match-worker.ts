// Plays the boards of matches, away from the thread that relays.
import type { MatchEvent, MatchTerms } from '../../formats/online/match-log';
import { HostedMatch, type Happening } from '../../runtime/online/hosted-match';

export interface MatchTask {
  readonly id: string;
  readonly nowMs: number;
  readonly happening: Happening | { type: 'begin'; terms: MatchTerms; seed: number } | { type: 'end' };
}

const matches = new Map<string, HostedMatch>();

export default function play({ id, nowMs, happening }: MatchTask): MatchEvent[] {
  if (happening.type === 'begin') matches.set(id, new HostedMatch(happening.terms, happening.seed, nowMs));
  if (happening.type === 'end') matches.delete(id);
  if (happening.type === 'begin' || happening.type === 'end') return [];
  const match = matches.get(id);
  if (!match) throw new Error('The thread was started again, and has lost the match.');
  return match.take(happening, nowMs);
}
