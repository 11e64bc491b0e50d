import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Player } from '../../../player/player';
import type { ActiveGame } from '../../play/active-game';
import { keepSaving } from '../../play/autosave';
import { finishGame } from '../../play/end-game';
import { countsAsPractice } from '../../play/game-record';
import { describeStyle } from '../../play/mode-words';
import type { Route } from '../../route/route';
import { modeNamed } from '../../stores/modes';
import { reportLoadFailure } from '../../stores/notices';
import { once } from '../../stores/once';
import { settings } from '../../stores/saves';
import { PauseMenu } from './pause-menu';

const fetchResults = once(() => import('../result/open').catch(() => undefined));

/** Without a game at hand, the route moves on to one that has it, if it can be found. */
export async function openGame(
  id: string,
  { active }: Route,
  reopen = async (): Promise<void> => (await import('../../play/reopen-game')).reopenGame(id),
): Promise<JSX.Element | null> {
  if (!active) await reopen();
  return active ? <GameScreen key={active} active={active} /> : null;
}

/** Saves it as it goes, and moves on to its result. */
function followGame(active: ActiveGame): () => void {
  const { adapter, loop } = active;
  const stops = [keepSaving(active), loop.phase.subscribe((phase) => phase === 'over' && void finishGame(active))];
  // Where there is no service worker, the network may be gone by the end of the game.
  loop.game.listen(({ name }) => name === adapter.milestones.ends && void fetchResults());
  return () => stops.forEach((stop) => stop());
}

/** In the test of a level, and in practice if the player wants it. A drill has its own. */
function useScout({ loop, coach, level, drill }: ActiveGame): void {
  const isWanted = level ? level.goal !== undefined : settings.value.scout;
  useLayoutEffect(() => {
    if (!coach || drill || !isWanted) return undefined;
    const stopping = import('../../solver/scout').then(
      ({ canScout, scout }) => canScout(loop.game, level?.goal) && scout(loop, coach, level?.goal),
      reportLoadFailure,
    );
    return () => void stopping.then((stop) => stop && stop());
  }, [isWanted]);
}

function GameScreen({ active }: { active: ActiveGame }): JSX.Element {
  const { adapter, loop, controls, style, leaderboard, best, coach, level, drill, hasBots, isPractice, again } = active;
  const { rankedBy, figure } = leaderboard;
  const isPaused = loop.phase.value === 'paused';
  useLayoutEffect(() => (drill?.follow ?? followGame)(active), []);
  useScout(active);

  return (
    <main class="game" data-hides-queue={isPaused && !countsAsPractice(active) && rankedBy !== 'nothing'}>
      <h1 class="unseen">{describeStyle(style)}</h1>
      <Player
        {...{ controls, rankedBy, figure, best, coach }}
        display={adapter.display}
        view={loop}
        mainStat={modeNamed(style.mode)?.mainStat}
        commands={{ restart: again }}
        hint={level?.hint}
        isAlone={hasBots}
        verdict={drill?.verdict.value}
        overStage={drill && <drill.Tally />}
        record={rankedBy === 'score' && !figure && !isPractice ? best?.score : undefined}
        afterFrame={(events) => coach?.note(events, settings.peek().trainer)}
        attributes={{ inert: isPaused }}
      />
      {isPaused && <PauseMenu active={active} />}
    </main>
  );
}
