import { signal } from '@preact/signals';
import { RunningMatch, type Seat } from '../../../game/match/match';
import { rulesWithTable } from '../../../game/match/match-rules';
import { seatOfLevel } from '../../../game/match/seats';
import { randomSeed, usualMatchMode } from '../../../game/options';
import { loopsOfRound } from '../../../player/loop/round-loops';
import { COUNTDOWN_MS } from '../../../player/loop/ui-events';
import type { Mode } from '../../../rulesets/mode';
import type { ResolvedRules } from '../../../rulesets/resolved-rules';
import { putMatch } from '../../../storage/match-store';
import { randomId } from '../../../storage/random-id';
import { reasonOf } from '../../i18n/reason';
import { texts } from '../../i18n/texts';
import { allModes } from '../../stores/modes';
import { tell } from '../../stores/notices';
import { hasOverlay } from '../../stores/overlays';
import { restoreRulesets } from '../../stores/rulesets';
import { database, editStoredSetting, settings } from '../../stores/saves';
import { loadModeAdapter, putInPlay } from '../game-adapter';
import { handlingIn } from '../game-setup';
import { isStarting, loopInPlay, route, show } from '../route';
import type { ActiveMatch } from './active-match';
import { botThread } from './bot-thread';
import { twoDisplays } from './displays';
import { SOFA_SEATS, sofaHandling } from './sofa';

/** The modes that a match can be played under. One in which nobody can lose is left out. */
export const matchModes = (): Mode[] => [
  usualMatchMode(),
  ...allModes().filter((mode) => mode !== usualMatchMode() && (mode.edition ?? mode.rankedBy !== 'nothing')),
];

export function chosenMatchRules(): { mode: Mode; rules: ResolvedRules; hasOwnTable: boolean } {
  const { mode: name, attackTable } = settings.value.match;
  const mode = matchModes().find((each) => each.name === name) ?? usualMatchMode();
  return { mode, ...rulesWithTable(mode, attackTable) };
}

async function seatsFor(opponent: number, mode: string): Promise<Seat[]> {
  if (opponent === 0) return SOFA_SEATS.map((seat) => ({ who: {}, handling: sofaHandling(seat, mode) }));
  const ask = await botThread();
  const answer: typeof ask = (question) =>
    ask(question).catch((error: unknown) => {
      loopInPlay()?.fail(error);
      return [];
    });
  return [{ who: {}, handling: handlingIn(mode) }, seatOfLevel(opponent, answer)];
}

/** Starts a match as the settings describe it. */
export async function startMatch(): Promise<void> {
  if (isStarting.value) return;
  isStarting.value = true;
  const from = route.value;
  try {
    await restoreRulesets();
    const [{ opponent, wins }, { mode, rules }] = [settings.value.match, chosenMatchRules()];
    const [displays, seats, adapter] = await Promise.all([
      twoDisplays(),
      seatsFor(opponent, mode.name),
      loadModeAdapter(),
    ]);
    if (route.value !== from) return;
    const match = new RunningMatch({ mode: mode.name, seed: randomSeed(), rules, wins, seats });
    putInPlay(adapter, match.games[0]);
    show({
      path: '/match',
      match: { id: randomId(), match, displays, loops: signal(loopsOfRound(match.round, COUNTDOWN_MS)) },
    });
  } catch (error) {
    tell(texts.cannotStart(reasonOf(error)));
  } finally {
    isStarting.value = false;
  }
}

export async function startNextRound({ match, loops }: ActiveMatch): Promise<void> {
  match.nextRound();
  loops.value = loopsOfRound(match.round, COUNTDOWN_MS);
  if (!document.hasFocus() || hasOverlay()) loops.value[0].pause('away');
  putInPlay(await loadModeAdapter(), match.games[0]);
}

/** Puts a match in the history as it stands, unless nothing has happened in it. */
export async function keepMatch({ id, match }: ActiveMatch): Promise<void> {
  if (match.roundIndex === 0 && match.round.timeMs === 0) return;
  const [{ mode, seats }, score] = [match.start, match.score()];
  const beaten = (score.winner === 0 && mode === usualMatchMode().name && seats[1].who.bot) || 0;
  if (beaten > settings.peek().beaten) editStoredSetting('beaten', (best) => Math.max(best, beaten));
  const replay = match.games.every((game) => game.hasReplay()) ? match.replay() : null;
  await putMatch(database, { id, mode, players: seats.map(({ who }) => who), ...score, playedAt: Date.now() }, replay);
}
