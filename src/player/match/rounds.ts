import { signal, type Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { RoundEnd } from '../../components/match';
import { BETWEEN_ROUNDS_MS } from '../../geometry/tables/online-limits';
import type { PlayerTexts } from '../../locales/en/player';
import type { LocalMatch } from '../../runtime/match/match';
import { GameLoop } from '../loop/game-loop';
import { COUNTDOWN_MS } from '../loop/loop-view';
import type { Source } from '../loop/source';
import type { BoardProps } from './boards';
import { placingsOf } from './match-words';

export function sourceOfRound(match: LocalMatch): Source {
  const { games, state } = match;
  const { index } = state.round;
  let end: RoundEnd | null = null;
  return {
    games,
    advance: (ticks) => match.advance(ticks),
    give: (seat, action, value) => games[seat].give(action, value),
    // Its boards may stay on the screen for a moment after the next round has begun.
    end: () => (index === state.round.index ? (end = state.round.end) : end),
  };
}

/** A match that is played here: the loop of its present round, and the pause before the next. */
export class Rounds {
  readonly match: LocalMatch;
  readonly loop: Signal<GameLoop>;
  /** Between rounds there is no game to pause, so the wait for the next is held. */
  readonly isHeld = signal(false);

  constructor(match: LocalMatch) {
    this.match = match;
    this.loop = signal(this.newLoop());
  }

  next(): void {
    this.match.nextRound();
    this.isHeld.value = false;
    this.loop.value = this.newLoop();
  }

  /** `played` has the controls of the seats that are played here. */
  boards(texts: PlayerTexts, played: readonly Pick<BoardProps, 'controls' | 'devices'>[]): BoardProps[] {
    const { state } = this.match;
    const placings = placingsOf(texts, state.players, state.score().wins);
    return this.loop.value.boards.map((view, seat) => ({ view, ...placings[seat], ...played[seat] }));
  }

  private newLoop(): GameLoop {
    return new GameLoop(sourceOfRound(this.match), { countdownMs: COUNTDOWN_MS, resumeMs: COUNTDOWN_MS });
  }
}

/** Calls `goOn` a moment after each round, unless the wait is held. */
export function useAfterRound({ loop, isHeld }: Rounds, goOn: () => void): void {
  const isWaiting = loop.value.phase.value === 'over' && !isHeld.value;
  useLayoutEffect(() => {
    const timer = isWaiting ? setTimeout(goOn, BETWEEN_ROUNDS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isWaiting]);
}
