import { signal } from '@preact/signals';
import type { Move } from '../../bot/situation';
import { FinesseFaulted, PieceHeld, PieceLocked } from '../../components/events';
import { Tally } from '../../components/records';
import { Pieces } from '../../components/resources';
import { eventsOf } from '../../engine/event';
import { gridOf } from '../../entities/grid-index';
import { ownPieces, poseOf } from '../../entities/piece';
import type { PracticeCommand } from '../../formats/settings/bindings';
import type { Stroke } from '../../geometry/finesse';
import { squaresOf } from '../../geometry/grid';
import type { Square } from '../../geometry/shapes';
import type { Milestones } from '../../runtime/replay/milestones';
import { Timeline } from '../../runtime/replay/timeline';
import { Undo } from '../../runtime/replay/undo';
import type { Simulation } from '../../runtime/simulation';
import type { GameLoop } from './game-loop';
import type { TimedEvent } from './loop-view';

/** A place for the falling piece. After a fault, also the keys that it took and the fewest that would do. */
interface Advice {
  readonly squares: readonly Square[];
  /** The letter of each, for a piece in colours. */
  readonly colors?: readonly string[];
  /** Whether the way there begins with a hold, and ends in a spin. */
  readonly holds?: boolean;
  readonly spins?: boolean;
  readonly remark?: string;
  readonly fault?: { readonly presses: number; readonly shortest: readonly Stroke[] };
}

/** The help in unranked play: undo, redo, hints and the finesse trainer. With no timeline there are only hints. */
export class Coach {
  readonly advice = signal<Advice | null>(null);
  /** What the solver says of the game as it stands, if it is following it, and its next move. */
  readonly outlook = signal<string | null>(null);
  way: Promise<Move | null> | null = null;
  afterFrame: (() => void) | null = null;
  hasHinted = false;
  /** The bot is fetched only when it is asked. */
  suggest = async (game: Simulation): Promise<Move | null> => (await import('../../runtime/bot/hint')).hintOf(game);
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  private readonly loop: GameLoop;
  private readonly history: Undo | null;

  constructor(loop: GameLoop, timeline?: Timeline) {
    this.loop = loop;
    this.history = timeline ? new Undo(timeline) : null;
  }

  offers(command: PracticeCommand): boolean {
    return command === 'hint' || this.history !== null;
  }

  obey(command: PracticeCommand): void {
    const { loop, history } = this;
    if (command === 'hint') {
      if (this.advice.peek()) this.advice.value = null;
      else this.hint().catch((error: unknown) => loop.fail(error));
    } else if (command === 'undo' ? history?.canUndo : history?.canRedo) {
      loop.jump(() => history?.[command]());
      this.advice.value = null;
    }
  }

  /** The solver's move, or else the bot's. */
  private async hint(): Promise<void> {
    const { game } = this.loop;
    const { pieces } = game.world.get(Tally);
    this.hasHinted = true;
    const move = (await this.way) ?? (await this.suggest(game));
    const falling = ownPieces(game.world).at(0);
    if (!move || falling === undefined || pieces !== game.world.get(Tally).pieces) return;
    this.advice.value = {
      squares: squaresOf(gridOf(game.world), move.pose),
      colors: game.world
        .get(Pieces)
        .shapes[move.pose.kind].cellKinds?.map((kind) => game.world.get(Pieces).letters[kind]),
      holds: move.pose.kind !== poseOf(game.world, falling).kind,
      spins: move.spin !== 'none',
    };
  }

  /** Follows a frame's events. `trains` is whether a piece with a fault comes back. */
  note(events: readonly TimedEvent[], trains: boolean): void {
    const { loop, history } = this;
    if (events.some(({ name }) => name === PieceLocked.name || name === PieceHeld.name)) this.advice.value = null;
    const faulted = events.find(({ name }) => name === FinesseFaulted.name);
    if (trains && faulted && history?.canUndo && loop.phase.peek() !== 'over') {
      const [{ pose, ...fault }] = eventsOf([faulted], FinesseFaulted);
      loop.jump(() => history.undoToSpawn(faulted.timeMs));
      this.advice.value = { squares: squaresOf(gridOf(loop.game.world), pose), fault };
    }
    this.afterFrame?.();
    this.canUndo.value = history?.canUndo ?? false;
    this.canRedo.value = history?.canRedo ?? false;
  }
}

/** One with undo. `timeline` has watched the game from its start, if there is one already. */
export function coachOf(loop: GameLoop, milestones: Milestones, timeline = new Timeline(loop.game, milestones)): Coach {
  return new Coach(loop, timeline);
}
