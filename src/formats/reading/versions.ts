import { refusal } from '../../engine/params';
import { problem, type Noun } from './problems';

export type Data = Readonly<Record<string, unknown>>;

/** A kind of stored record or file. */
export interface Format {
  readonly noun: Noun;
  /** The first turns version 1 into version 2, and so on. One is added with each change, and none is ever edited. */
  readonly migrations: readonly ((data: Data) => Data)[];
}

/** A format that travels by itself, and so names its kind. */
export interface FileFormat extends Format {
  readonly maxBytes: number;
  /** Counted as the commas and opening brackets of its JSON. */
  readonly maxValues: number;
}

export const versionOf = ({ migrations }: Format): number => migrations.length + 1;
export const tagOf = ({ noun }: FileFormat): string => `cellfall-${noun}`;
export const headerOf = (format: FileFormat): { format: string; version: number } => ({
  format: tagOf(format),
  version: versionOf(format),
});

/** Brings data of any earlier version up to today's. Everything that is stored or shared is read through this. */
export function upgrade(format: Format | FileFormat, given: unknown): Data {
  const data = Object(given) as Data;
  if ('maxBytes' in format && data.format !== tagOf(format)) {
    const isOurs = typeof data.format === 'string' && data.format.startsWith('cellfall-');
    throw isOurs ? problem('otherKind', format.noun, String(data.format)) : problem('notOurs', format.noun);
  }
  const [{ version }, latest] = [data, versionOf(format)];
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw refusal('version', ['wholeFrom', 1], version);
  }
  if (version > latest) throw problem('newer', format.noun, version, latest);
  return { ...format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data), version: latest };
}
