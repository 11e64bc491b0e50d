import { useComputed, type ReadonlySignal } from '@preact/signals';
import { DrawList, Looks, squareIndex, Tile } from '../../components/draw-list';
import { Piece } from '../../components/piece';
import { Hold } from '../../components/resources';
import { Incoming, pendingLines } from '../../components/versus';
import type { TrayCell } from '../../engine/presentation/looks';
import type { StatReading } from '../../engine/presentation/stats';
import { World } from '../../engine/world';
import { dropDistanceOf } from '../../entities/movement';
import { poseOf, squaresOfPose } from '../../entities/piece';
import { previewsOf } from '../../entities/queue';
import type { GameKey } from '../../formats/settings/bindings';
import type { Square } from '../../geometry/shapes';
import { paramValueOf } from '../../rulesets/resolved-ruleset';
import { trayPieceOf, type TrayPiece } from '../../runtime/blocks/drawing';
import { isSupplied, tempoOfGame } from '../../runtime/lists/list-traits';
import type { Controls } from '../input/controls';
import { attemptIn, type LoopView } from '../loop/loop-view';
import { isInDanger } from '../loop/ui-events';
import { hudStatsOf, type HudContest } from './hud-stats';

interface Trays {
  readonly next: readonly TrayPiece[];
  /** Null in a game that has no hold. */
  readonly hold: { readonly piece: TrayPiece | null; readonly isUsed: boolean } | null;
}

/** What the HUD of the falling-block game shows. Its own trays are empty where several share the well. */
export interface HudState extends Trays {
  /** There, each player's trays, and a square of their piece and of its ghost. */
  readonly lanes: readonly Trays[];
  readonly tags: readonly (Square & { readonly player: number; readonly isGhost: boolean })[];
  readonly stats: readonly StatReading[];
  readonly keys: readonly GameKey[];
  readonly tempo: number;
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
  const { hues, marks } = world.get(Looks);
  const inTray = (letter: string, place: TrayCell['place']): TrayPiece[] =>
    attemptIn(view, () => [trayPieceOf(game, letter, place)]) ?? [];
  const trays = world.eachPlayer((): Trays => {
    const { piece, isUsed } = world.get(Hold);
    return {
      next: previewsOf(world).flatMap(inTray),
      hold: isSupplied(game, Hold) ? { piece: (piece ? inTray(piece, 'held').at(0) : null) ?? null, isUsed } : null,
    };
  });
  return {
    ...(trays.length > 1
      ? { next: [], hold: null, lanes: trays, tags: tagsOf(world) }
      : { ...trays[0], lanes: [], tags: [] }),
    stats: attemptIn(view, () => hudStatsOf(game, contest)) ?? [],
    keys: controls?.keys ?? [],
    tempo: attemptIn(view, () => tempoOfGame(game)) ?? 1,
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

function tagsOf(world: World): HudState['tags'] {
  const { tile } = world.get(DrawList);
  return world.all(Piece).flatMap((piece) => {
    const [squares, player] = [squaresOfPose(world, poseOf(world, piece)), world.store(Piece).owner[piece]];
    const { x, y } = squares[(squares.length - 1) >> 1];
    return [
      { x, y, player, isGhost: false },
      { x, y: y - dropDistanceOf(world, piece), player, isGhost: true },
    ].filter((tag) => tile[squareIndex(x, tag.y)] === (tag.isGhost ? Tile.Ghost : Tile.Falling));
  });
}

/** The rows that the next lock may let in, and those that come later. */
function gaugeOf(game: LoopView['game']): [landing: number, later: number] {
  const { attacks, perRow } = game.world.get(Incoming);
  const ready = pendingLines(attacks.filter(({ readyAtMs }) => readyAtMs <= game.world.clock.timeMs)) / perRow;
  const landing = Math.min(ready, Number(paramValueOf(game, 'garbageCap') ?? ready));
  return [landing, pendingLines(attacks) / perRow - landing];
}
