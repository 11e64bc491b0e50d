import { canonicalJson, digest } from '../../engine/digest';
import { leaderboardKeyOf, type GameName } from '../../formats/level/level';
import { checkLevel, type Level, type StoredLevel } from '../../formats/level/level-file';
import { checkDrillRecord, type DrillRecord } from '../../formats/saves/drill-record';
import { checkScore } from '../../formats/saves/score';
import { say } from '../../locales/chosen-language';
import { levelTexts } from '../../locales/en/levels';
import { listLevels } from '../../storage/level-store';
import { load } from '../../storage/records';
import { showLevels } from '../route/route';
import { database, scores } from '../stores/saves';
import { tabSignal } from '../stores/tab-storage';
import type { GameLevels } from './game-levels';

/** A level as the picker lists it. A `guest` came by a file or a link, and is not stored until the player keeps it. */
export interface ListedLevel {
  readonly id: string;
  readonly origin: 'shipped' | 'own' | 'guest';
  /** As it was saved, or if it never was, its draft. */
  readonly level: Level;
  readonly stored?: StoredLevel;
  readonly bestMs: number | null;
  /** Of a drill that has been tried. */
  readonly record?: DrillRecord;
  /** For a shipped level that has been reworked since. */
  readonly isEarlier?: boolean;
}

/** By id. */
const guests = tabSignal<Readonly<Record<string, Level>>>('guests', {}, (kept: object) =>
  Object.fromEntries(Object.entries(kept).map(([id, level]) => [id, checkLevel(level)])),
);

/** The id that each game's picker is on. */
export const chosenIds = tabSignal<Partial<Record<GameName, string>>>('chosen-levels', {});

export function chooseLevel(game: GameName, id: string): void {
  chosenIds.value = { ...chosenIds.value, [game]: id };
}

/** Returns its id. */
export function addGuest(level: Level): string {
  const id = `guest:${digest(canonicalJson(level))}`;
  guests.value = { ...guests.value, [id]: level };
  chooseLevel(level.game, id);
  return id;
}

export function showGuest(level: Level): void {
  addGuest(level);
  showLevels(level.game);
}

export function dropGuest(id: string): void {
  guests.value = Object.fromEntries(Object.entries(guests.value).filter(([other]) => other !== id));
}

export const nameOf = ({ name }: Level): string => name || levelTexts.untitled;

const worded = (level: Level): Level => ({ ...level, name: say(level.name), hint: say(level.hint) });

export async function levelListOf({ game, shipped, earlier = [] }: GameLevels): Promise<ListedLevel[]> {
  const [stored, results, records] = await Promise.all([
    listLevels(database),
    load(database, 'scores', checkScore),
    load(database, 'drills', checkDrillRecord),
  ]);
  const bestOfLeaderboard = new Map<string, number>();
  for (const { board, timeMs } of [...results, ...scores.unsaved.values()]) {
    bestOfLeaderboard.set(board, Math.min(timeMs, bestOfLeaderboard.get(board) ?? Infinity));
  }
  const entry = (id: string, origin: ListedLevel['origin'], level: Level): ListedLevel => {
    const key = leaderboardKeyOf(level);
    const record = records.find((each) => each.id === key);
    return { id, origin, level, record, bestMs: record?.bestMs ?? bestOfLeaderboard.get(key) ?? null };
  };

  return [
    ...Object.entries(guests.value).flatMap(([id, level]) => (level.game === game ? entry(id, 'guest', level) : [])),
    ...shipped.map((level) => entry(`shipped:${level.name}`, 'shipped', worded(level))),
    ...earlier
      .map((level) => ({ ...entry(`earlier:${level.name}`, 'shipped', worded(level)), isEarlier: true }))
      .filter(({ bestMs }) => bestMs !== null),
    ...stored.flatMap((record) => {
      const level = record.saved ?? record.draft;
      return level?.game === game ? { ...entry(record.id, 'own', level), stored: record } : [];
    }),
  ];
}
