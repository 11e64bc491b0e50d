// Plays the boards of matches, away from the thread that relays.
import { workerData } from 'piscina';
import type { MatchEvent, MatchTerms } from '../../formats/online/match-log';
import { HostedMatch, type Happening } from '../../runtime/online/hosted-match';
import { logFault } from '../log';
import { loadSandboxFor } from '../../rulesets/scripts/fetch-sandbox';
import { dispatchOf, type Dispatch } from './match-log';

/** One with no `id` is for every match. */
export interface MatchTask {
  readonly id?: string;
  readonly nowMs: number;
  readonly happening: Happening | { type: 'begin'; terms: MatchTerms; seed: number } | { type: 'end' };
}

// A thread that is started for one match is told its terms.
await loadSandboxFor(workerData);

const matches = new Map<string, HostedMatch>();

function play(id: string, { nowMs, happening }: MatchTask): MatchEvent[] {
  try {
    if (happening.type === 'begin') matches.set(id, new HostedMatch(happening.terms, happening.seed, nowMs));
    else if (happening.type === 'end') matches.delete(id);
    else return matches.get(id)?.take(happening, nowMs) ?? [];
    return [];
  } catch (error) {
    const reason = 'scripts' in Object(workerData) ? 'script' : 'fault';
    if (reason === 'fault') logFault(`match ${id}`, error);
    matches.delete(id);
    return [{ type: 'stopped', reason }];
  }
}

/** Gives each match's new events. The tasks come as JSON, which is several times as fast as cloning them. */
export default function playAll(tasks: string): [string, Dispatch][] {
  const news = new Map<string, MatchEvent[]>();
  for (const task of JSON.parse(tasks) as MatchTask[]) {
    for (const id of task.id ? [task.id] : matches.keys()) {
      const events = play(id, task);
      if (events.length > 0) news.set(id, news.get(id)?.concat(events) ?? events);
    }
  }
  return Array.from(news, ([id, events]) => [id, dispatchOf(events)]);
}
