// What goes with the draw list: the looks that it refers to, its check, and the trays.
import { DrawList, hueOf, Looks, Mark, NO_LOOKS, Tile, USUAL_HUES } from '../../components/draw-list';
import { Pieces, type Well } from '../../components/resources';
import { failureOf } from '../../engine/failure';
import type { TrayCell } from '../../engine/presentation/looks';
import { askSystem } from '../../engine/presentation/readings';
import type { TunedSystem } from '../../engine/slot';
import type { System } from '../../engine/system';
import type { World } from '../../engine/world';
import { MAX_ROWS } from '../../geometry/grid';
import {
  COLORS,
  GREY,
  PENTOMINOES,
  TETROMINOES,
  USUAL_LETTERS,
  usualKindOf,
  type Shape,
  type Square,
} from '../../geometry/shapes';
import { kindIn, pieceTableOf } from '../../pieces/piece-table';
import { KNOWN_SYSTEMS } from '../../rulesets/known';
import type { Simulation } from '../simulation';

const MAX_COLORS = 64;

/** Numbers the colours of a well's pieces, and the colours and patterns that a list of systems declares. */
export function placeLooks(well: Well, systems: readonly TunedSystem[] = []): Looks {
  const { shapes: all, letters } = pieceTableOf(well);
  const shapes = all.slice(0, letters.length);
  const declared = systems.flatMap(({ system }) => system.looks);
  const colored = [...declared, ...shapes].filter(({ color }) => color !== undefined);
  if (colored.length > MAX_COLORS)
    throw new Error(`The systems and pieces of a game may have at most ${MAX_COLORS} colours.`);
  const marks = [...new Set([...NO_LOOKS.marks, ...declared.flatMap(({ pattern }) => pattern ?? [])])];
  // A drawn piece has the hue of its letter, or else one that no other piece in the game has.
  const spare = Array.from(TETROMINOES + PENTOMINOES).filter((letter) => !well.pieces.includes(letter));
  const usualHue = ({ letter }: Shape): number =>
    usualKindOf(
      well.colors && letter in COLORS
        ? COLORS[letter]
        : USUAL_LETTERS.includes(letter)
          ? letter
          : (spare.shift() ?? 'X'),
    );
  return {
    ofKinds: shapes.map((shape) => (shape.color ? USUAL_HUES + colored.indexOf(shape) : usualHue(shape))),
    placed: declared.map((look) => ({
      component: look.component,
      hue: look.color === undefined ? null : USUAL_HUES + colored.indexOf(look),
      mark: look.pattern ? marks.indexOf(look.pattern) + 1 : Mark.None,
    })),
    hues: colored.map((look) => ({ color: look.color ?? '', glows: 'glows' in look && look.glows })),
    marks,
  };
}

/** Throws if the draw list has a value that there is no picture for. It blames the system that ran last. */
export function checkDrawList(world: World, system: System): void {
  const list = world.get(DrawList);
  const { hues, marks } = world.get(Looks);
  const highest = { tile: Tile.Falling, hue: USUAL_HUES + hues.length - 1, mark: marks.length };
  for (const channel of ['tile', 'hue', 'mark'] as const) {
    const [values, most] = [list[channel], highest[channel]];
    let square = 0;
    while (square < values.length && (values[square] <= most || list.tile[square] === Tile.Empty)) square++;
    if (square === values.length) continue;
    const place = `(${Math.floor(square / MAX_ROWS)}, ${square % MAX_ROWS})`;
    const file =
      KNOWN_SYSTEMS.get(system.name)?.run === system.run ? ` It is in ${KNOWN_SYSTEMS.fileOf(system.name) ?? ''}.` : '';
    throw failureOf(
      system,
      `it drew ${channel} ${list[channel][square]} at ${place}, but a ${channel} is from 0 to ${highest[channel]}.${file}`,
    );
  }
}

/** A piece in a tray, with the hue and the mark of each of its squares as it spawns. */
export interface TrayPiece {
  readonly letter: string;
  readonly cells: readonly (Square & { readonly hue: number; readonly mark: number })[];
}

export function trayPieceOf({ world, systems }: Simulation, letter: string, place: TrayCell['place']): TrayPiece {
  const kind = kindIn(world.get(Pieces), letter);
  const { placed, ofKinds } = world.get(Looks);
  const declared = systems.flatMap((tuned) => tuned.system.looks.map(({ inTray }) => ({ tuned, inTray })));
  const { forms, cellKinds } = world.get(Pieces).shapes[kind];
  const cells = forms[0].map((square, part) => {
    const cell = {
      x: square.x,
      y: square.y,
      hue: hueOf(ofKinds.at(cellKinds?.[part] ?? kind) ?? GREY, world.get(DrawList).previewBand),
      mark: 0,
    };
    declared.forEach(({ tuned, inTray }, index) => {
      // The looks are placed as a frame begins, and a tray may be drawn before the first.
      if (
        !inTray ||
        !(index in placed) ||
        !askSystem(world, tuned, (context) => inTray({ place, part, player: world.player }, world, context))
      )
        return;
      cell.hue = placed[index].hue ?? cell.hue;
      cell.mark = placed[index].mark || cell.mark;
    });
    return cell;
  });
  return { letter, cells };
}
