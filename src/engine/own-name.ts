// A world holds data by name. What a mod declares gets a prefix, so that it can never be mistaken for something of the
// game's own, in this release or a later one.
const PREFIX = 'outside:';

export const ownName = (name: string): string => PREFIX + name;

/** As its author wrote it. */
export const plainName = (name: string): string => name.replace(PREFIX, '');
