import type { Round } from '../../game/match/round';
import { roundViewOf } from '../../game/match/standings';
import { GameLoop } from './game-loop';

/** A loop for each board of a round. They start, pause and end together. */
export function loopsOfRound(round: Round, countdownMs: number, now?: () => number): GameLoop[] {
  const loops = round.games.map((game) => {
    let playedToMs = 0;
    // The round goes as far as the loop that has come furthest.
    const advance = (ticks: number): void => {
      for (playedToMs += ticks; round.timeMs < playedToMs && !round.isOver;) round.tick();
      if (!round.isOver) return;
      const { winner } = roundViewOf(round.games);
      loops.forEach((loop, index) => loop.finish(index === winner));
    };
    return new GameLoop(game, { countdownMs, resumeMs: countdownMs, advance, now });
  });

  for (const loop of loops) {
    loop.phase.subscribe((phase) => {
      for (const other of loops) {
        if (phase === 'paused' && other.isRunning) other.pause(loop.pauseReason);
        if (phase === 'countdown' && other.phase.peek() === 'paused') other.resume();
      }
    });
  }
  return loops;
}
