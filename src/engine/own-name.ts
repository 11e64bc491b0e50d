import { refusal } from './params';

// A world holds data by name. What a mod declares gets a prefix, so that it can never be mistaken for something of the
// game's own, in this release or a later one.
const PREFIX = 'outside:';

export function ownName(what: string, name: unknown): string {
  if (typeof name !== 'string' || name === '') throw refusal(`${what}'s name`, 'some text', name);
  return PREFIX + name;
}

/** As its author wrote it. */
export const plainName = (name: string): string => name.replace(PREFIX, '');
