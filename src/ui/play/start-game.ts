import type { Score } from '../../formats/saves/score';
import { texts } from '../../locales/en/core';
import { reasonOf } from '../../locales/reason';
import { createBlockGame } from '../../runtime/blocks/block-game';

import type { Leaderboard } from '../../runtime/leaderboards/ranking';
import { isTimed } from '../../runtime/lists/list-traits';
import { randomSeed } from '../../runtime/seed';
import { isStarting, route, show } from '../route/route';
import { tell } from '../stores/notices';
import { once } from '../stores/once';
import { endings, settings } from '../stores/saves';
import { expectsServer } from '../stores/server';
import { activate, type PreparedGame } from './active-game';
import { leavingOf, setAside } from './end-game';
import { loadModeAdapter, putInPlay } from './game-adapter';
import { chooseStyle, handlingsIn, withPersonalTuning, type GameSetup } from './game-setup';

/** Goes to the game that `prepare` makes, given the best entry of its leaderboard. It may give up with null. */
export async function startGame(
  leaderboard: Leaderboard,
  prepare: (best: Score | null) => Promise<PreparedGame | null>,
  saveId?: string,
): Promise<void> {
  if (isStarting.value) return;
  isStarting.value = true;
  const from = route.value;
  try {
    const best = await endings.bestFor(saveId, leaderboard, from.active && leavingOf(from.active)?.ending);
    // The player may go elsewhere while this loads.
    const prepared = route.value === from ? await prepare(best) : null;
    const active = prepared && (await activate(prepared, best));
    if (route.value !== from) prepared?.game.dispose();
    if (!active || route.value !== from) return;
    if (from.active) setAside(from.active);
    putInPlay(prepared.adapter, prepared.game);
    const [screen, id] = active.drill && active.level ? ['drill', active.level.id] : ['game', active.id];
    show({ path: `/${screen}/${encodeURIComponent(id)}`, active });
  } catch (error) {
    tell(texts.cannotStart(reasonOf(error)));
  } finally {
    isStarting.value = false;
  }
}

/** Plays a mode of the menu, which becomes the one that Play starts. */
export function startMode(setup: GameSetup, isPractice = false): Promise<void> {
  chooseStyle(setup.style);
  // A game with bots is not ranked.
  return startSetup(setup, isPractice || (setup.rules.well.players !== undefined && settings.peek().partner > 0));
}

const tickets = once(() => import('../online/tickets'));

/** Where there are shared boards, the server deals the games that could go on one. Null if it has not. */
export async function seedFor(leaderboard: Leaderboard, isPractice: boolean): Promise<number | null | undefined> {
  if (!expectsServer() || isPractice) return undefined;
  return tickets().then(
    ({ dealtSeed }) => dealtSeed(leaderboard),
    () => undefined,
  );
}

/** Under the rules that it comes with, even if its ruleset is not in the menu, or is another by now. */
export function startSetup(
  setup: GameSetup,
  isPractice: boolean,
  given?: { seed: number; again: () => void },
): Promise<void> {
  const { style, leaderboard, rules } = setup;
  return startGame(leaderboard, async (best) => {
    const adapter = await loadModeAdapter();
    const seed = given?.seed ?? (await seedFor(leaderboard, isPractice));
    const [handling, ...otherHandling] = handlingsIn(style.mode, rules.well, setup.fixed);
    return {
      adapter,
      game: createBlockGame({
        mode: style.mode,
        seed: seed ?? randomSeed(),
        rules: withPersonalTuning(rules, leaderboard.figure ? null : best),
        handling,
        otherHandling,
      }),
      style,
      leaderboard,
      isPractice,
      // With no ticket, the player has time to read so before play.
      opening:
        seed === null || leaderboard.rankedBy === 'time' || isTimed(rules) || rules.well.players
          ? 'countdown'
          : 'at-once',
      again: given?.again ?? (() => void startSetup(setup, isPractice)),
    };
  });
}
