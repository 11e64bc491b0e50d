import type { JSX } from 'preact';
import type { Outcome } from '../../play/active-game';
import { nameToAsk, showResult } from '../../play/end-game';
import { reopenOutcome } from '../../play/reopen-game';
import type { Route } from '../../route/route';
import { NameEntryScreen } from './name-entry-screen';
import { ResultScreen } from './result-screen';

const outcomeOf = async (id: string, { outcome }: Route): Promise<Outcome | null> => outcome ?? reopenOutcome(id);

export async function openResult(id: string, route: Route): Promise<JSX.Element | null> {
  const outcome = await outcomeOf(id, route);
  return outcome && <ResultScreen outcome={outcome} />;
}

export async function openNameEntry(id: string, route: Route): Promise<JSX.Element | null> {
  const outcome = await outcomeOf(id, route);
  const owed = outcome && (await nameToAsk(outcome));
  if (outcome && !owed) showResult(outcome);
  return owed ? <NameEntryScreen key={owed.entry.id} outcome={outcome} owed={owed} /> : null;
}

export async function openLevelResult(id: string, route: Route): Promise<JSX.Element | null> {
  const outcome = await outcomeOf(id, route);
  const tag = outcome?.active.level;
  return tag ? (await import('./level-result')).levelResultOf(outcome, tag) : null;
}
