import { signal } from '@preact/signals';
import { canonicalJson, digest } from '../../../engine/digest';
import { boardKeyOf, type GameName } from '../../../formats/level';
import type { Level, StoredLevel } from '../../../formats/level-file';
import { checkScore } from '../../../formats/score';
import { listLevels } from '../../../storage/level-store';
import { load } from '../../../storage/records';
import { tell } from '../../state/notices';
import { database, scores } from '../../state/saves';
import { phrase } from '../../texts/declared';
import { levelTexts } from '../../texts/level-texts';
import type { LevelKind } from './level-kind';

/** A level as the picker lists it. A `guest` came by a file or a link, and is not stored until the player keeps it. */
export interface ShelfEntry {
  readonly id: string;
  readonly origin: 'shipped' | 'own' | 'guest';
  /** As it was saved, or if it never was, its draft. */
  readonly level: Level;
  readonly stored?: StoredLevel;
  readonly bestMs: number | null;
}

/** By id. */
const guests = new Map<string, Level>();
/** The id that each game's picker is on. */
export const chosenIds = signal<Partial<Record<GameName, string>>>({});

export function choose(game: GameName, id: string): void {
  chosenIds.value = { ...chosenIds.value, [game]: id };
}

/** Returns its id. */
export function welcome(level: Level): string {
  const id = `guest:${digest(canonicalJson(level))}`;
  guests.set(id, level);
  choose(level.game, id);
  return id;
}

export function dropGuest(id: string): void {
  guests.delete(id);
}

export const nameOf = ({ name }: Level): string => name || levelTexts.untitled;

export async function listShelf({ game, shipped }: LevelKind): Promise<ShelfEntry[]> {
  const [stored, results] = await Promise.all([listLevels(database), load(database, 'scores', checkScore)]);
  const bestOfBoard = new Map<string, number>();
  for (const { board, timeMs } of [...results, ...scores.unsaved.values()]) {
    bestOfBoard.set(board, Math.min(timeMs, bestOfBoard.get(board) ?? Infinity));
  }
  const entry = (id: string, origin: ShelfEntry['origin'], level: Level): ShelfEntry => ({
    id,
    origin,
    level,
    bestMs: bestOfBoard.get(boardKeyOf(level)) ?? null,
  });

  return [
    ...[...guests].flatMap(([id, level]) => (level.game === game ? entry(id, 'guest', level) : [])),
    ...shipped.map((level) =>
      entry(`shipped:${level.name}`, 'shipped', { ...level, name: phrase(level.name), hint: phrase(level.hint) }),
    ),
    ...stored.flatMap((record) => {
      const level = record.saved ?? record.draft;
      return level?.game === game ? { ...entry(record.id, 'own', level), stored: record } : [];
    }),
  ];
}

export function playEntry<L extends Level>(
  kind: Pick<LevelKind<L>, 'game' | 'obstaclesOf' | 'play'>,
  { id, level }: { id: string; level: L },
  isTest = false,
): void {
  const obstacles = kind.obstaclesOf(level);
  if (!isTest) choose(kind.game, id);
  if (obstacles.length > 0) tell(`${levelTexts.notPlayable} ${obstacles.join(' ')}`);
  else void kind.play({ ...level, name: nameOf(level) }, { game: kind.game, id, hint: level.hint, isTest });
}
