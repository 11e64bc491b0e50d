import { situationOf, type Move, type Situation } from '../../bot/situation';
import { PieceLocked } from '../../components/events';
import { eventsOf, type GameEvent } from '../../engine/event';
import { isAccepted, UP } from '../../engine/input-buffer';
import { gridOf } from '../../entities/grid-index';
import { problem } from '../../formats/reading/problems';
import type { Replay } from '../../formats/replay/replay';
import { judgeAnySpin, judgeSpin } from '../../geometry/spins';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { gameAtStart, Playback, stepsOf } from '../replay/playback';
import { Timeline } from '../replay/timeline';
import type { Simulation } from '../simulation';

/** One piece of a game: what the player saw as it came in, and what they did. */
export interface PlayedPiece {
  readonly player: number;
  readonly startMs: number;
  readonly lockMs: number;
  readonly situation: Situation;
  /** The same, as text. */
  readonly board: readonly string[];
  readonly move: Move;
}

/** The move that an event is, if it is a lock. It must be asked as that is sent, before the piece has joined the stack. */
export function moveOfEvent(game: Simulation, event: GameEvent): Move | undefined {
  const locked = eventsOf([event], PieceLocked).at(0);
  if (!locked) return undefined;
  const spinners = paramValueOf(game, 'spinners');
  const judge = spinners === 'all' ? judgeAnySpin : spinners === 'T' ? judgeSpin : null;
  const { pose, quarterTurns, kick } = locked;
  return { pose, spin: judge?.(gridOf(game.world), pose, quarterTurns, kick) ?? 'none' };
}

/** Plays a replay twice: for its locks, and then for the moment at which each of their pieces came in. `look` sees the game at that moment. */
export function mapPlayedPieces<T>(
  replay: Replay,
  look: (played: PlayedPiece, game: Simulation, index: number, count: number) => T,
): T[] {
  const first = gameAtStart(replay);
  const [timeline, locks] = [new Timeline(first), [] as { move: Move; player: number }[]];
  first.listen((event) => {
    const move = moveOfEvent(first, event);
    if (move) locks.push({ move, player: first.world.player });
  });
  const whole = new Playback(replay, first);
  whole.playTo(replay.result.timeMs);
  if (whole.mismatchAtMs !== null) throw problem('mismatch', whole.mismatchAtMs);

  const game = gameAtStart(replay);
  const { world } = game;
  const playback = new Playback(replay, game);
  const pieces = locks.map((lock, index) => {
    const ownBefore = locks.findLastIndex(({ player }, at) => at < index && player === lock.player);
    const fromMs = world.playerCount > 1 ? (timeline.locks[ownBefore] ?? 0) : timeline.starts[index];
    return { ...lock, index, fromMs, lockMs: timeline.locks[index] };
  });
  const seen = pieces
    .sort((a, b) => a.fromMs - b.fromMs)
    .flatMap(({ move, player, index, fromMs, lockMs }, done) => {
      let situation: Situation | null = null;
      for (let timeMs = Math.max(fromMs, playback.timeMs); !situation && timeMs < lockMs; timeMs++) {
        playback.playTo(timeMs);
        situation = world.asPlayer(player, () => situationOf(world, game.systems));
      }
      // It locked as it came in, so there was no move to make.
      if (!situation) return [];
      // The hold works again only from the next tick.
      const canHold = isAccepted(world, 'hold');
      const played = {
        player,
        startMs: playback.timeMs,
        lockMs,
        move,
        situation: { ...situation, canHold },
        board: game.view().board,
      };
      return { index, result: look(played, game, done, pieces.length) };
    });
  return seen.sort((a, b) => a.index - b.index).map(({ result }) => result);
}

/** For a player who seldom taps twice. */
const USUAL_TAP_MS = 150;
const [LONGEST_TAP_MS, FEWEST_TAPS] = [1500, 5];

/** How soon a player follows a tap to one side with another, when in a hurry: the lower quartile. */
export function tapTimeOf(replay: Replay): number {
  const gaps: number[] = [];
  let last = { action: '', timeMs: 0 };
  for (const step of stepsOf(replay, 0)) {
    if (!('action' in step) || step.value === UP || !/^(left|right|hard-drop)/.test(step.action)) continue;
    if (step.action === last.action && !step.action.startsWith('hard') && step.timeMs - last.timeMs < LONGEST_TAP_MS)
      gaps.push(step.timeMs - last.timeMs);
    last = step;
  }
  return gaps.length < FEWEST_TAPS ? USUAL_TAP_MS : Math.max(gaps.sort((a, b) => a - b)[gaps.length >> 2], 1);
}
