import type { JSX } from 'preact';
import { checkMatchReplay, type MatchReplay } from '../../../formats/match-replay';
import { loadMatchReplay } from '../../../storage/match-store';
import { relaxMashGuard } from '../../flows/mash-guard';
import { twoDisplays } from '../../flows/match/displays';
import type { Route } from '../../flows/route';
import { reasonOf } from '../../i18n/reason';
import { replayTexts } from '../../i18n/replay-texts';
import { tell } from '../../stores/notices';
import { restoreRulesetsFor } from '../../stores/rulesets-if-needed';
import { database } from '../../stores/saves';
import { keepInTab, readFromTab } from '../../stores/tab-storage';
import { MatchResult } from './match-result';
import { MatchScreen } from './match-screen';
import { MatchViewer } from './match-viewer';
import { recordedMatch, type RecordedMatch } from './recorded-match';
import './match.css';

/** A match can't be continued, so after a reload the screen above opens. */
export function openMatch({ match }: Route): JSX.Element | null {
  return match ? <MatchScreen key={match} active={match} /> : null;
}

/** One that was opened from a file is stored nowhere else. */
async function findMatch(id: string, { matchReplay }: Route): Promise<MatchReplay> {
  if (matchReplay) keepInTab('match', { id, matchReplay });
  const kept = (last: { id: string; matchReplay: unknown }): MatchReplay | null =>
    last.id === id ? checkMatchReplay(last.matchReplay) : null;
  const found = matchReplay ?? (await loadMatchReplay(database, id)) ?? readFromTab('match', kept);
  if (!found) throw new Error(replayTexts.gone);
  return found;
}

/** Plays the match through once. One that can't be played is reported. */
async function withRecorded(
  id: string,
  route: Route,
  screenOf: (recorded: RecordedMatch) => JSX.Element | Promise<JSX.Element>,
): Promise<JSX.Element | null> {
  try {
    const replay = await findMatch(id, route);
    await restoreRulesetsFor([replay.rounds[0][0].mode]);
    const recorded = await recordedMatch(id, replay);
    return recorded && (await screenOf(recorded));
  } catch (error) {
    tell(replayTexts.notOpened(reasonOf(error)));
    return null;
  } finally {
    relaxMashGuard();
  }
}

export const openMatchResult = (id: string, route: Route): Promise<JSX.Element | null> =>
  withRecorded(id, route, (recorded) => <MatchResult key={recorded} recorded={recorded} />);

export const openMatchReplay = (id: string, route: Route): Promise<JSX.Element | null> =>
  withRecorded(id, route, async (recorded) => (
    <MatchViewer key={recorded} recorded={recorded} displays={await twoDisplays()} />
  ));
