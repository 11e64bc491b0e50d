import { liveMap, type CatalogueFile, type LiveMap } from '../engine/live-map';
import type { PieceSet } from './piece-set';
import type { Randomizer } from './randomizer';
import type { Rotation } from './rotation';

const rotations = import.meta.glob<CatalogueFile<Rotation>>('./rotations/*.ts', { eager: true });
const randomizers = import.meta.glob<CatalogueFile<Randomizer>>('./randomizers/*.ts', { eager: true });
const sets = import.meta.glob<CatalogueFile<PieceSet>>('./sets/*.ts', { eager: true });

// Every file in those folders, by its name, and whatever a program has brought.
export const ROTATIONS = liveMap<Rotation>(import.meta.hot, 'rotations').fill('src/pieces/', rotations);
export const RANDOMIZERS = liveMap<Randomizer>(import.meta.hot, 'randomizers').fill('src/pieces/', randomizers);
export const PIECE_SETS = liveMap<PieceSet>(import.meta.hot, 'sets').fill('src/pieces/', sets);

/** What a rule can name, or be given whole. */
export type NamedValue = Rotation | Randomizer | PieceSet;

const CATALOGUES = { rotation: ROTATIONS, randomizer: RANDOMIZERS, pieces: PIECE_SETS };

export const isNamedValue = (value: unknown): value is NamedValue =>
  Object.hasOwn(CATALOGUES, String((Object(value) as Partial<NamedValue>).type));

/** Returns its name, which stands for it in this program from now on: in rules, and in replays. */
export function addToCatalogue(value: NamedValue): string {
  (CATALOGUES[value.type] as LiveMap<NamedValue>).add(value);
  return value.name;
}

export const isNameTaken = ({ type, name }: NamedValue): boolean => CATALOGUES[type].fileOf(name) !== undefined;

/** Of all that scripts have brought, only these can be named from now on. So one game's never turn up in another. */
export function useOwn(values: readonly NamedValue[]): void {
  for (const catalogue of Object.values(CATALOGUES))
    catalogue.names.splice(0, Infinity, ...catalogue.names.filter((name) => !catalogue.get(name)?.script));
  values.forEach(addToCatalogue);
}

export const RANDOMIZER_PARAM = {
  choices: RANDOMIZERS.names,
  isOpen: true,
  explain: (name: string) => RANDOMIZERS.get(name)?.description,
  description: 'How the pieces are dealt.',
};

if (import.meta.hot) import.meta.hot.accept();
