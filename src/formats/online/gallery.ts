// What the gallery's routes take and give. docs/hosting.md describes them.
import * as v from 'valibot';
import type { Looks } from '../../components/draw-list';
import type { Item } from '../../geometry/pegs/board';
import { MAX_REASON } from '../../geometry/tables/online-limits';
import { flag, label, oneOf, text } from '../reading/shape';
import type { Credit } from '../ruleset/ruleset-file';
import { SIGNED } from './requests';

export const KINDS = ['ruleset', 'level', 'drill', 'pegs'] as const;
export type Kind = (typeof KINDS)[number];

export const MAX_SEARCH = 100;

/** Each has the words of `q` at the starts of some of its own. */
export const GalleryQuery = v.object({
  q: v.optional(text(MAX_SEARCH), ''),
  kind: v.optional(oneOf(...KINDS)),
  author: v.optional(text()),
  sort: v.optional(oneOf('new', 'played', 'liked'), 'new'),
  after: v.optional(v.pipe(text(100), v.regex(/^\d{1,15}_[\da-f]+$/, 'the "next" of the page before'))),
});
export type GalleryQuery = v.InferOutput<typeof GalleryQuery>;

export const PublishRequest = v.object(
  { ...SIGNED, file: v.unknown(), replay: v.optional(v.unknown()), replaces: v.optional(text(100)) },
  'an object',
);
export type PublishRequest = v.InferOutput<typeof PublishRequest>;

export const LikeRequest = v.object({ ...SIGNED, likes: v.optional(flag, true) }, 'an object');

export const ReportRequest = v.object(
  { reason: v.pipe(label(MAX_REASON), v.nonEmpty('a reason that can be seen')) },
  'an object',
);

/** The lower part of a well, top row first. Each square is a space, or a hue or a mark as `'0'` and on. */
export interface WellPicture extends Pick<Looks, 'hues' | 'marks'> {
  readonly rows: readonly string[];
  readonly markRows: readonly string[];
}

export type Picture = WellPicture | { readonly items: readonly Item[] };

/** What the game makes of a ruleset or a level. */
export interface Exhibit {
  readonly kind: Kind;
  readonly title: string;
  readonly description: string;
  readonly hasScripts: boolean;
  readonly picture: Picture;
  readonly credit?: Credit;
}

/** One version of something that has been published. Its plays and likes are those of all versions. */
export interface Card extends Exhibit {
  readonly id: string;
  readonly author: string;
  readonly version: number;
  readonly plays: number;
  readonly likes: number;
  readonly publishedAt: number;
}

export interface GalleryPage {
  readonly items: readonly Card[];
  readonly next?: string;
}

export interface GalleryItem extends Card {
  readonly file: unknown;
  /** The id of its last version, and whether the author has withdrawn that. */
  readonly latest: string;
  readonly isWithdrawn: boolean;
  /** The public key of the author's name. */
  readonly owner: string | null;
  /** Whether the name in the request's `name` likes it. */
  readonly isLiked: boolean;
}

/** Where words are not spaced, each character is one. So is each emoji. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{Extended_Pictographic}]`;
const WORD = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{N}])+`, 'gu');

/** The different words of a text as a search sees them, with no capitals or accents. */
export function searchWordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').toUpperCase().toLowerCase().replaceAll('ς', 'σ');
  return [
    ...new Set(
      plain
        .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
        .normalize()
        .match(WORD),
    ),
  ];
}
