// What the gallery shows of a ruleset or a level. The server works it out as one is published, and the page for its own.
import { Looks, squareIndex, Tile } from '../../components/draw-list';
import { Well } from '../../components/resources';
import { digest32 } from '../../engine/digest';
import type { Script } from '../../engine/script';
import { Seed, usedActions } from '../../engine/slot';
import { checkLevel, isDrill, type Level } from '../../formats/level/level-file';
import type { Exhibit, Kind, Picture, WellPicture } from '../../formats/online/gallery';
import { tagOf } from '../../formats/reading/versions';
import { checkRulesetFile, RULESET, sharedRulesetData, type RulesetFile } from '../../formats/ruleset/ruleset-file';
import { ROWS_ABOVE_FIELD } from '../../geometry/grid';
import type { Action } from '../../geometry/tables/actions';
import { createBlockGame, type BlockGame } from '../blocks/block-game';
import { optionsOfLevel } from '../blocks/level-options';
import { resolveOptions, type BasicOptions } from '../blocks/options';
import { modeOf } from '../lists/ruleset-mode';

export type ItemFile = RulesetFile | Level;

export const isLevel = (file: ItemFile): file is Level => 'game' in file;

export function checkItemFile(data: unknown): ItemFile {
  return (Object(data) as { format?: unknown }).format === tagOf(RULESET) ? checkRulesetFile(data) : checkLevel(data);
}

/** As others get it, without what its author is still typing. */
export function sharedItemData(file: ItemFile): ItemFile {
  if (!isLevel(file)) return sharedRulesetData(file);
  return file.game === 'blocks' && file.ruleset?.scripts ? { ...file, ruleset: sharedRulesetData(file.ruleset) } : file;
}

export const scriptsIn = (file: ItemFile): readonly Script[] =>
  (isLevel(file) ? (file.game === 'blocks' ? file.ruleset : null) : file)?.scripts ?? [];

/** The guards are for slips of the finger, and would swallow quick drops. */
export const sampleGameOf = (options: BasicOptions): BlockGame =>
  createBlockGame(resolveOptions({ ...options, handling: { lockGuardMs: 0, bounceGuardMs: 0 } }));

/** Turns the piece, and drops it somewhere. Drop by drop they go across the well. */
export function dropSomewhere(game: BlockGame, drop: number): void {
  const { width } = game.world.get(Well);
  const shift = Math.floor((((drop * 0.29) % 1) - 0.45) * Math.min(width, 20));
  const turns = Array<Action>(digest32(`${game.world.get(Seed).value} ${drop}`) % 3).fill('rotate-cw');
  for (const action of [
    ...turns,
    ...Array<Action>(Math.abs(shift)).fill(shift < 0 ? 'left' : 'right'),
    'hard-drop' as const,
  ]) {
    game.press(action);
    game.advance(20);
    game.release(action);
    game.advance(20);
  }
  // Under rules with no hard drop, the piece has to fall.
  const hasDrop = game.systems.some((tuned) => usedActions(tuned).includes('hard-drop'));
  if (!hasDrop) game.press('soft-drop');
  game.advance(hasDrop ? 500 : 1200);
  game.release('soft-drop');
}

const MOST_DROPS = 14;

function pictureOfWell(game: BlockGame, isWhole: boolean): WellPicture {
  const [{ tile, hue, mark }, { width, height }] = [game.draw(), game.world.get(Well)];
  const isShown = (square: number): boolean =>
    tile[square] === Tile.Locked || (tile[square] === Tile.Ghost && mark[square] > 0);
  const rowsOf = (channel: Uint8Array): string[] =>
    Array.from({ length: height + ROWS_ABOVE_FIELD }, (_, y) =>
      Array.from({ length: width }, (_, x) =>
        isShown(squareIndex(x, y)) ? String.fromCharCode(48 + channel[squareIndex(x, y)]) : ' ',
      ).join(''),
    );
  const used = rowsOf(hue).findLastIndex((row) => row.trim() !== '') + 1;
  const [rows, markRows] = [hue, mark].map((channel) =>
    rowsOf(channel)
      .slice(0, Math.max(isWhole ? used + 1 : 0, Math.ceil(width * 0.7)))
      .reverse(),
  );
  const { hues, marks } = game.world.get(Looks);
  return { rows, markRows, hues, marks };
}

/** A level as it begins, and a ruleset after some pieces. */
function pictureOf(file: ItemFile): Picture {
  if (isLevel(file) && file.game === 'pegs') return { items: file.items };
  const game = sampleGameOf(isLevel(file) ? optionsOfLevel(file) : { mode: modeOf(file), seed: digest32(file.name) });
  const isLow = (): boolean => game.view().board.length < game.world.get(Well).width * 1.2;
  for (let drop = 0; !isLevel(file) && drop < MOST_DROPS && !game.isOver() && isLow(); drop++)
    dropSomewhere(game, drop);
  return pictureOfWell(game, isLevel(file));
}

export const kindOf = (file: ItemFile): Kind =>
  !isLevel(file) ? 'ruleset' : file.game === 'pegs' ? 'pegs' : isDrill(file) ? 'drill' : 'level';

export function exhibitOf(file: ItemFile): Exhibit {
  return {
    kind: kindOf(file),
    title: file.name,
    description: isLevel(file) ? file.hint : file.description,
    hasScripts: scriptsIn(file).length > 0,
    picture: pictureOf(file),
    credit: file.credit,
  };
}
