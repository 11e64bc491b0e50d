import type { JSX } from 'preact';
import type { MatchReplay } from '../../../formats/replay/match-replay';
import { replayTexts } from '../../../locales/en/replays';
import { reasonOf } from '../../../locales/reason';
import { loadMatchReplay } from '../../../storage/match-store';
import { continueMatch, keepMatchInTab, readMatchFromTab, twoDisplays } from '../../match/play-match';
import type { Route } from '../../route/route';
import { tell } from '../../stores/notices';
import { restoreRulesetsFor } from '../../stores/rulesets-if-needed';
import { database } from '../../stores/saves';
import { MatchResult } from './match-result';
import { MatchScreen } from './match-screen';
import { MatchViewer } from './match-viewer';
import { recordedMatch, type RecordedMatch } from './recorded-match';
import './match.css';

/** Without a match at hand, the route moves on to one that has it, or to its result. */
export async function openMatch(id: string, { rounds }: Route): Promise<JSX.Element | null> {
  if (!rounds) await continueMatch(id);
  return rounds ? <MatchScreen key={rounds} {...{ id, rounds }} displays={await twoDisplays()} /> : null;
}

/** One that was opened from a file is stored nowhere else. */
async function findMatch(id: string, { matchReplay }: Route): Promise<MatchReplay> {
  if (matchReplay) keepMatchInTab(id, matchReplay);
  const found = matchReplay ?? (await loadMatchReplay(database, id)) ?? readMatchFromTab(id);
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
  }
}

export const openMatchResult = (id: string, route: Route): Promise<JSX.Element | null> =>
  withRecorded(id, route, (recorded) => <MatchResult key={recorded} recorded={recorded} />);

export const openMatchReplay = (id: string, route: Route): Promise<JSX.Element | null> =>
  withRecorded(id, route, async (recorded) => (
    <MatchViewer key={recorded} recorded={recorded} displays={await twoDisplays()} />
  ));
