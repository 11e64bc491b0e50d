import { bind, bindingsFor, unbind, type Bindings, type Command } from '../../../formats/bindings';
import { catalogueKeys } from '../../../game/list-traits';
import { devices, labels } from '../../stores/player-host';
import { editStoredSetting } from '../../stores/saves';

/** What is bound to what, with the actions of every system that there is. */
export const allBindings = (device: 'keys' | 'buttons'): Bindings => devices.bindingsOf(device, catalogueKeys());

/** Takes an input from whatever has it, and gives it to `command`, if there is one. */
export function rebind(device: 'keys' | 'buttons', input: string, command?: Command): void {
  editStoredSetting(device, (stored) => {
    const before = { ...stored, ...bindingsFor(device, stored, catalogueKeys()) };
    const after = command ? bind(before, command, input) : unbind(before, input);
    // A system's own default that is untouched is not stored, and so follows that system's file.
    const kept = (Object.keys(after) as Command[]).filter((name) => name in stored || after[name] !== before[name]);
    return Object.fromEntries(kept.map((name) => [name, after[name]])) as Bindings;
  });
}

export const commandName = (command: Command): string => labels.nameOf(command, catalogueKeys());
