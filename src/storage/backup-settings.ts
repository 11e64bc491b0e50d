// How a backup's settings join a browser's. What the player has changed here stays, and all else is taken.

import { isSame } from '../formats/reading/is-same';
import type { Bindings, Command } from '../formats/settings/bindings';
import { DEFAULT_SETTINGS, type SettingName } from '../formats/settings/settings';

/** They only say what was last chosen, so a difference is no news. */
const PASSING: readonly string[] = ['mode', 'match', 'party', 'friends'];

type Table = Readonly<Record<string, unknown>>;

/** Each entry that is still the usual one here takes the backup's. */
function joinTables(here: Table, theirs: Table, usual: Table): Table {
  return {
    ...theirs,
    ...Object.fromEntries(Object.entries(here).filter(([name, value]) => !isSame(value, usual[name]))),
  };
}

/** An input stays with the command that it has been given to here. A command that this leaves with none keeps its own. */
function joinBindings(here: Bindings, theirs: Bindings, usual: Bindings): Table {
  const commands = Object.keys({ ...here, ...theirs }) as Command[];
  const changed = commands.filter((command) => command in here && !isSame(here[command], usual[command]));
  const used = changed.flatMap((command) => here[command]);
  const free = (inputs: readonly string[] = []): string[] => inputs.filter((input) => !used.includes(input));
  const taken = Object.fromEntries(
    commands.map((command) => [command, changed.includes(command) ? here[command] : free(theirs[command])]),
  );
  used.push(...Object.values(taken).flat());
  for (const command of commands)
    if (taken[command].length === 0 && !isSame(theirs[command], [])) taken[command] = free(here[command]);
  return taken;
}

function join(name: SettingName, here: unknown, theirs: unknown): unknown {
  const usual = DEFAULT_SETTINGS[name];
  if (name === 'beaten') return Math.max(here as number, theirs as number);
  if (name === 'secrets') return [...new Set([here, theirs].flat())];
  if (name === 'keys' || name === 'buttons')
    return joinBindings(here as Bindings, theirs as Bindings, usual as Bindings);
  if (name === 'pieceColors' || name === 'options') return joinTables(here as Table, theirs as Table, {});
  return isSame(here, usual) ? theirs : here;
}

/** `isPartial` is whether the backup has something of its player's own that was not taken. */
export function joinSetting(name: SettingName, here: unknown, theirs: unknown): { value: unknown; isPartial: boolean } {
  const value = join(name, here, theirs);
  // Joined the other way round, the backup's choices would all stand.
  const isPartial = name !== 'secrets' && !PASSING.includes(name) && !isSame(value, join(name, theirs, here));
  return { value, isPartial };
}
