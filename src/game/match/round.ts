import type { Hands } from '../../bot/hands';
import { AttackSent, GARBAGE_ACTION } from '../../components/versus';
import { DOWN, UP } from '../../engine/input-buffer';
import type { BlockGame } from '../block-game';
import { isDecided, targetOf } from './standings';

/** Steps some games together, and carries their attacks to each other as inputs. */
export class Round {
  readonly games: readonly BlockGame[];
  readonly hands: readonly Hands[];
  timeMs = 0;
  private readonly sent: { from: number; lines: number }[] = [];

  constructor(games: readonly BlockGame[], hands: readonly Hands[]) {
    this.games = games;
    this.hands = hands;
    games.forEach((game, from) =>
      game.listen(({ name, data }) => {
        if (name === AttackSent.name) this.sent.push({ from, lines: (data as { lines: number }).lines });
      }),
    );
  }

  get isOver(): boolean {
    return isDecided(this.games);
  }

  /** Every board has its tick before any attack is carried, so no seat is better than another. */
  tick(): void {
    for (const hands of this.hands) hands.act();
    for (const game of this.games) game.advance(1);
    this.timeMs++;
    if (this.sent.length === 0) return;
    for (const { from, lines } of this.sent.splice(0)) {
      const target = targetOf(this.games, from, (game) => !game.isOver());
      target?.give(GARBAGE_ACTION, DOWN + lines);
      target?.give(GARBAGE_ACTION, UP);
    }
  }
}
