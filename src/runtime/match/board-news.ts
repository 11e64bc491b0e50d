// What passes between a board and its match. It leaves as an event, and comes as an input, so that each board replays alone.
import {
  AttackSent,
  GARBAGE_ACTION,
  Incoming,
  ITEM_ACTION,
  ItemSent,
  pendingLines,
  TargetPicked,
  type Item,
} from '../../components/versus';
import { DOWN, InputBuffer, inputsLeft, UP } from '../../engine/input-buffer';
import { checkParam, quote, refusal } from '../../engine/params';
import { World } from '../../engine/world';
import type { News } from '../../formats/replay/match-reports';
import { MAX_ATTACK_LINES, MAX_ITEM_CHARACTERS, MAX_ITEMS_A_SECOND } from '../../geometry/tables/match-limits';
import type { BlockGame } from '../blocks/block-game';

export type Parcel = { readonly lines: number } | { readonly item: string };

const LINES = { default: 0, min: 0, max: MAX_ATTACK_LINES, takesFractions: true };
export const checkLines = (name: string, lines: unknown): number => Number(checkParam(name, LINES, lines));

function keepPlain(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const given = this[key];
  const isPlain =
    typeof given === 'object'
      ? [Object, Array, undefined].includes(given?.constructor as never)
      : ['string', 'boolean', 'undefined'].includes(typeof given) || Number.isFinite(given);
  if (!isPlain) throw refusal(`An item's "${key}"`, 'plain JSON data', given);
  return value;
}

/** As JSON, which is how it travels and is recorded. */
export function packItem({ item, data }: Item, from?: number): string {
  if (typeof item !== 'string') throw refusal("An item's name", ['text'], item);
  const json = JSON.stringify({ item, data }, keepPlain);
  if (json.length > MAX_ITEM_CHARACTERS)
    throw new Error(
      `The item ${quote(item)} has ${json.length} characters as JSON: the limit is ${MAX_ITEM_CHARACTERS}.`,
    );
  return from === undefined ? json : JSON.stringify({ item, data, from });
}

export const isNews = (event: string): boolean =>
  event === AttackSent.name || event === ItemSent.name || event === TargetPicked.name;

/** What is past the limits fails in the system that sends it. */
export function listenForNews(game: BlockGame, listener: (news: News) => void): void {
  let [second, items] = [0, 0];
  game.listen(({ name, data }) => {
    if (!isNews(name)) return;
    if (name === AttackSent.name) listener({ lines: checkLines('AttackSent.lines', (data as News).lines) });
    if (name === TargetPicked.name) {
      const { seat } = data as { seat: unknown };
      listener({
        pick: checkParam(
          'TargetPicked.seat',
          { default: 0, min: 0, max: 60_000, words: ['next'] },
          seat,
        ) as News['pick'],
      });
    }
    if (name !== ItemSent.name) return;
    const now = Math.floor(game.world.clock.timeMs / 1000);
    [second, items] = [now, now === second ? items + 1 : 1];
    if (items > MAX_ITEMS_A_SECOND)
      throw new Error(`A board may send at most ${MAX_ITEMS_A_SECOND} items in a second.`);
    listener({ item: packItem(data as Item) });
  });
}

/** Its value is never `DOWN`, so that it counts as no key press. */
export function giveParcel(game: BlockGame, parcel: Parcel): void {
  if ('item' in parcel) game.give(ITEM_ACTION, DOWN + 1, parcel.item);
  else game.give(GARBAGE_ACTION, DOWN + parcel.lines);
  game.give('item' in parcel ? ITEM_ACTION : GARBAGE_ACTION, UP);
}

/** In lines: the garbage that is still to enter a board's well. */
export function pendingOf(world: World): number {
  const waiting = pendingLines(world.get(Incoming).attacks);
  if (world.get(InputBuffer).waiting.length === 0) return waiting;
  const untaken = inputsLeft(world).filter(({ action, value }) => action === GARBAGE_ACTION && value);
  return untaken.reduce((sum, { value }) => sum + value - DOWN, waiting);
}
