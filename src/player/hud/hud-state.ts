import { useComputed, type ReadonlySignal } from '@preact/signals';
import { Looks } from '../../components/draw-list';
import { Hold, Queue } from '../../components/resources';
import { Incoming, pendingLines } from '../../components/versus';
import type { TrayCell } from '../../engine/presentation/looks';
import type { StatReading } from '../../engine/presentation/stats';
import type { GameKey } from '../../formats/settings/bindings';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { trayPieceOf, type TrayPiece } from '../../runtime/blocks/drawing';
import { isSupplied, tempoOfGame } from '../../runtime/lists/list-traits';
import type { Controls } from '../input/controls';
import { attemptIn, type LoopView } from '../loop/loop-view';
import { isInDanger } from '../loop/ui-events';
import { hudStatsOf, type HudContest } from './hud-stats';

/** What the HUD of the falling-block game shows. */
export interface HudState {
  readonly stats: readonly StatReading[];
  readonly keys: readonly GameKey[];
  readonly tempo: number;
  readonly next: readonly TrayPiece[];
  /** Null in a game that has no hold. */
  readonly hold: { readonly piece: TrayPiece | null; readonly isUsed: boolean } | null;
  readonly looks: Pick<Looks, 'hues' | 'marks'>;
  /** Null in a game that takes no attacks. */
  readonly incoming: readonly [landing: number, later: number] | null;
  readonly inDanger: boolean;
  readonly countdownLeftMs: number;
}

/** A part that a system's declaration fails to give is empty. */
export function hudStateOf(view: LoopView, contest: HudContest, controls?: Controls): HudState {
  const { game, countdownLeftMs } = view;
  const { world } = game;
  const [queue, { piece, isUsed }, { hues, marks }] = [world.get(Queue), world.get(Hold), world.get(Looks)];
  const inTray = (letter: string, place: TrayCell['place']): TrayPiece[] =>
    attemptIn(view, () => [trayPieceOf(game, letter, place)]) ?? [];
  return {
    stats: attemptIn(view, () => hudStatsOf(game, contest)) ?? [],
    keys: controls?.keys ?? [],
    tempo: attemptIn(view, () => tempoOfGame(game)) ?? 1,
    next: Array.from(queue.pieces.slice(0, queue.previews)).flatMap(inTray),
    hold: isSupplied(game, Hold) ? { piece: (piece ? inTray(piece, 'held').at(0) : null) ?? null, isUsed } : null,
    looks: { hues, marks },
    incoming: isSupplied(game, Incoming) ? gaugeOf(game) : null,
    inDanger: isInDanger(world),
    countdownLeftMs,
  };
}

/** One part of the state. The component renders again only when that has changed. */
export function useHudValue<Name extends keyof HudState>(state: ReadonlySignal<HudState>, name: Name): HudState[Name] {
  const json = useComputed(() => JSON.stringify(state.value[name]));
  return useComputed(() => JSON.parse(json.value) as HudState[Name]).value;
}

/** The lines that the next lock may let in, and those that come later. */
function gaugeOf(game: LoopView['game']): [landing: number, later: number] {
  const { attacks } = game.world.get(Incoming);
  const ready = pendingLines(attacks.filter(({ readyAtMs }) => readyAtMs <= game.world.clock.timeMs));
  const landing = Math.min(ready, Number(paramValueOf(game, 'garbageCap') ?? ready));
  return [landing, pendingLines(attacks) - landing];
}
