import { problem } from '../../formats/reading/problems';
import { checkMatchReplay, type MatchReplay } from '../../formats/replay/match-replay';
import { seatedInTurn, seatingOf, type Seating } from '../../formats/replay/seating';
import { QUICK_RULES } from '../../geometry/tables/online-limits';
import { texts } from '../../locales/en/core';
import { reasonOf } from '../../locales/reason';
import { createBlockDisplay } from '../../player/block-display';
import type { GameDisplay } from '../../player/game-display';
import { releaseAll } from '../../player/loop/game-loop';
import { Rounds } from '../../player/match/rounds';
import type { Mode } from '../../rulesets/mode';
import { loadSandboxFor } from '../../rulesets/scripts/fetch-sandbox';
import { usualMatchMode } from '../../runtime/blocks/options';
import { LocalMatch, seatOfLevel, type Entrant } from '../../runtime/match/match';
import { rulesFromMenu } from '../../runtime/match/match-ruleset';
import { heardIn, termsOfReplay } from '../../runtime/match/play-match';
import { gameAtStart } from '../../runtime/replay/playback';
import { randomSeed } from '../../runtime/seed';
import { randomId } from '../../storage/database';
import { loadMatchReplay, putMatch, reachOf } from '../../storage/match-store';
import { catchUp } from '../play/catch-up';
import { loadModeAdapter, putInPlay } from '../play/game-adapter';
import { handlingIn } from '../play/game-setup';
import { isStarting, loopInPlay, route, show, showMatch } from '../route/route';
import { appearance } from '../stores/appearance';
import { lockedGames } from '../stores/game-locks';
import { allModes, modeNamed } from '../stores/modes';
import { tell } from '../stores/notices';
import { once } from '../stores/once';
import { restoreRulesets } from '../stores/rulesets';
import { restoreRulesetsFor } from '../stores/rulesets-if-needed';
import { database, editStoredSetting, refreshSaves, settings } from '../stores/saves';
import { keepInTab, readFromTab } from '../stores/tab-storage';
import { botAnswers, botThread } from './bot-thread';

/** The modes that a match can be played under. One in which nobody can lose is left out, and so is one for several players. */
export const matchModes = (): Mode[] => [
  usualMatchMode(),
  ...allModes().filter(
    (mode) => mode !== usualMatchMode() && !mode.resolved.well.players && (mode.edition ?? mode.rankedBy !== 'nothing'),
  ),
];

export function chosenMatchRuleset(): { mode: Mode } & ReturnType<typeof rulesFromMenu> {
  const { match } = settings.value;
  const mode = matchModes().find(({ name }) => name === match.mode) ?? usualMatchMode();
  // Between two sides of one each there is nothing to choose.
  return { mode, ...rulesFromMenu(mode, { ...match, targeting: match.isParty ? match.targeting : undefined }) };
}

export function chosenSeats(): readonly Seating[] {
  const { match, party, friends } = settings.value;
  return match.isParty ? seatedInTurn(party) : match.opponent > 0 ? [{}, { bot: match.opponent }] : friends;
}

/** So many people fit at one screen. */
export const MOST_PEOPLE = 2;

async function seatsFor(players: readonly Seating[], mode: string): Promise<Entrant[]> {
  const people = [...players.keys()].filter((seat) => !players[seat].bot);
  if (people.length < players.length) await botThread();
  return players
    .map(seatingOf)
    .map((who, seat) =>
      who.bot
        ? { ...seatOfLevel(who.bot, botAnswers(loopInPlay)), who }
        : { who, handling: handlingIn(mode, people.length > 1 ? people.indexOf(seat) : undefined) },
    );
}

/** A ruleset that is gone can't say what handling it sets, so the boards keep the one that they had. */
async function seatsAgain({ rounds: [boards] }: MatchReplay, players: readonly Seating[]): Promise<Entrant[]> {
  const [{ mode }] = boards;
  await restoreRulesetsFor([mode]);
  const seats = await seatsFor(players, mode);
  return seats.map((seat, index) =>
    (seat.bot ?? modeNamed(mode)) ? seat : { ...seat, handling: { ...seat.handling, ...boards[index].handling } },
  );
}

/** One for each of two boards. */
export const twoDisplays = once((): Promise<GameDisplay[]> =>
  Promise.all([loadModeAdapter().then(({ display }) => display), createBlockDisplay(appearance)]),
);

/** Whether it was played here, with our bots or a friend, and so can be played on or again. */
export const isOwnMatch = ({ players }: MatchReplay): boolean =>
  !players[0].bot && players.filter(({ bot }) => !bot).length <= MOST_PEOPLE && !players.some(({ name }) => name);

/** Goes to the match that `prepare` makes. It may give up with null. */
async function play(id: string, prepare: () => Promise<LocalMatch | null>, isPaused = false): Promise<void> {
  if (isStarting.value) return;
  isStarting.value = true;
  const from = route.value;
  try {
    const [match, adapter] = await Promise.all([prepare(), loadModeAdapter(), twoDisplays()]);
    if (!match || route.value !== from) return;
    if (match.state.round.end && !match.state.isOver) match.nextRound();
    const rounds = new Rounds(match);
    if (isPaused) rounds.loop.peek().pause('continued');
    putInPlay(adapter, match.games[0]);
    if (match.state.isOver) await keepMatch(id, match).then(() => showMatch('match-result', id, match.replay()));
    else show({ path: `/match/${id}`, rounds });
  } catch (error) {
    tell(texts.cannotStart(reasonOf(error)));
  } finally {
    isStarting.value = false;
  }
}

/** As the settings describe it. */
export const startMatch = (): Promise<void> =>
  play(randomId(), async () => {
    await restoreRulesets();
    const [{ wins }, { mode, rules }] = [settings.value.match, chosenMatchRuleset()];
    return new LocalMatch({
      mode: mode.name,
      seed: randomSeed(),
      rules,
      wins,
      seats: await seatsFor(chosenSeats(), mode.name),
    });
  });

/** Under the rules of a quick match. */
export const startAgainstBot = (bot: number): Promise<void> =>
  play(randomId(), async () => {
    const [mode, { attackTable, wins }] = [usualMatchMode(), QUICK_RULES];
    const seats = await seatsFor([{}, { bot }], mode.name);
    return new LocalMatch({
      mode: mode.name,
      seed: randomSeed(),
      rules: rulesFromMenu(mode, { attackTable }).rules,
      wins,
      seats,
    });
  });

/** Under a recorded match's own rules, whatever has become of its ruleset and the settings. */
export const startRematch = (replay: MatchReplay, players = replay.players): Promise<void> =>
  play(randomId(), async () => {
    const terms = termsOfReplay(replay);
    return new LocalMatch({ ...terms, seed: randomSeed(), seats: await seatsAgain(replay, players) });
  });

/** From the database, or from the tab's copy if that has come further. */
export function continueMatch(id: string): Promise<void> {
  const prepare = async (): Promise<LocalMatch | null> => {
    if ((await lockedGames(refreshSaves)).includes(id)) throw new Error(texts.gameElsewhere);
    const copies = [await loadMatchReplay(database, id), readMatchFromTab(id)].flatMap((copy) => copy ?? []);
    const replay = copies.sort((a, b) => reachOf(b) - reachOf(a)).at(0);
    if (!replay || !isOwnMatch(replay)) throw new Error(texts.gameGone);
    await loadSandboxFor(replay);
    const played = replay.rounds.map((boards) => boards.map((board) => gameAtStart(board)));
    for (const [index, board] of replay.rounds.flat().entries()) {
      const playback = await catchUp(board, played.flat()[index], board.result.timeMs);
      if (!playback) return null;
      if (playback.mismatchAtMs !== null) throw problem('mismatch', playback.mismatchAtMs);
    }
    for (const game of played[played.length - 1]) releaseAll(game);
    const terms = termsOfReplay(replay);
    return new LocalMatch(
      { ...terms, seats: await seatsAgain(replay, replay.players) },
      played.map((games, round) => ({ games, heard: heardIn(replay, round) })),
    );
  };
  return play(id, prepare, true);
}

/** The tab keeps its last match, which may have come from a file, or be ahead of the database. */
export const keepMatchInTab = (id: string, matchReplay: MatchReplay): void => keepInTab('match', { id, matchReplay });

export const readMatchFromTab = (id: string): MatchReplay | null =>
  readFromTab('match', (kept: { id: string; matchReplay: unknown }) =>
    kept.id === id ? checkMatchReplay(kept.matchReplay) : null,
  );

/** Puts a match in the history as it stands. One in which nothing has happened is only in the tab. */
export async function keepMatch(id: string, match: LocalMatch): Promise<void> {
  const [{ mode, seats }, { state }] = [match.start, match];
  const replay = match.games.every((game) => game.hasReplay()) ? match.replay() : null;
  if (replay) keepMatchInTab(id, replay);
  if (state.round.index === 0 && match.timeMs === 0) return;
  const score = state.score();
  const isPlain = mode === usualMatchMode().name && seats.length === 2 && !seats[1].who.handicap;
  const beaten = (score.winner === 0 && isPlain && seats[1].who.bot) || 0;
  if (beaten > settings.peek().beaten) editStoredSetting('beaten', (best) => Math.max(best, beaten));
  const isOpen = !state.isOver && replay !== null;
  await putMatch(
    database,
    { id, mode, players: seats.map(({ who }) => who), ...score, isOpen, playedAt: Date.now() },
    replay,
  );
}
