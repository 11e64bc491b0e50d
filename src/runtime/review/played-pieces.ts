import { situationOf, type Move, type Situation } from '../../bot/situation';
import { PieceLocked } from '../../components/events';
import { eventsOf, type GameEvent } from '../../engine/event';
import { isAccepted } from '../../engine/input-buffer';
import { gridOf } from '../../entities/grid-index';
import { problem } from '../../formats/reading/problems';
import type { Replay } from '../../formats/replay/replay';
import { judgeAnySpin, judgeSpin } from '../../geometry/spins';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { gameAtStart, Playback } from '../replay/playback';
import { Timeline } from '../replay/timeline';
import type { Simulation } from '../simulation';

/** One piece of a game: what the player saw as it came in, and what they did. */
export interface PlayedPiece {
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

/** Plays a replay twice: for its locks, and then for the moment at which each of their pieces came in. */
export function playedPiecesOf(replay: Replay): PlayedPiece[] {
  const first = gameAtStart(replay);
  const [timeline, moves] = [new Timeline(first), [] as Move[]];
  first.listen((event) => void moves.push(...[moveOfEvent(first, event) ?? []].flat()));
  const whole = new Playback(replay, first);
  whole.playTo(replay.result.timeMs);
  if (whole.mismatchAtMs !== null) throw problem('mismatch', whole.mismatchAtMs);

  const game = gameAtStart(replay);
  const playback = new Playback(replay, game);
  return moves.map((move, index) => {
    const lockMs = timeline.locks[index];
    let situation: Situation | null = null;
    for (let timeMs = timeline.starts[index]; !situation && timeMs < lockMs; timeMs++) {
      playback.playTo(timeMs);
      situation = situationOf(game.world, game.systems);
    }
    if (!situation) throw problem('cannotJudge', 'lock');
    // The hold works again only from the next tick.
    const canHold = isAccepted(game.world, 'hold');
    return { startMs: playback.timeMs, lockMs, move, situation: { ...situation, canHold }, board: game.view().board };
  });
}
