import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  ALWAYS_PAUSES,
  bind,
  bindingsFor,
  commandOf,
  isBindableKey,
  unbind,
  type Bindings,
  type Command,
} from '../../../formats/settings/bindings';
import { texts } from '../../../locales/en/core';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { catalogueKeys } from '../../../runtime/lists/list-traits';
import { devices, labels } from '../../stores/player-host';
import { editStoredSetting } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { captureKeys } from '../../widgets/capture-keys';
import { Dialog } from '../../widgets/dialog';
import { pauseShortcut } from '../../widgets/shortcut';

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

export interface BindingRequest {
  readonly device: 'keys' | 'buttons';
  readonly command: Command;
}

export const LABELLERS = { keys: labels.key, buttons: labels.button };

/** Waits for a key or button. If another command has it, the player says which one keeps it. */
export function BindingDialog({
  request: { device, command },
  onClose,
}: {
  request: BindingRequest;
  onClose: () => void;
}): JSX.Element {
  const [clash, setClash] = useState<{ input: string; owner: Command } | null>(null);
  const [reserved, setReserved] = useState<string | null>(null);

  const accept = (input: string): void => {
    rebind(device, input, command);
    onClose();
  };
  const offer = (input: string): void => {
    const owner = commandOf(allBindings(device), input);
    if (owner && owner !== command) setClash({ input, owner });
    else accept(input);
  };
  useLayoutEffect(() => {
    if (clash) return undefined;
    if (device === 'buttons')
      return devices.gamepads.listen({
        down: ({ name }) => {
          if (name === ALWAYS_PAUSES.buttons) onClose();
          else offer(name);
          return true;
        },
      });
    return captureKeys((code) => (isBindableKey(code) ? offer(code) : setReserved(code)));
  }, [clash]);

  return (
    <Dialog title={commandName(command)} keys={{ Escape: onClose }}>
      <p role="alert" class={clash || reserved ? 'warning' : 'prompt'}>
        {clash
          ? settingsTexts.binding.clash(LABELLERS[device](clash.input), commandName(clash.owner))
          : reserved
            ? settingsTexts.binding.reserved(labels.key(reserved))
            : settingsTexts.binding.ask[device]}
      </p>
      {clash && (
        <Button
          label={settingsTexts.binding.takeOver(commandName(command))}
          onPress={() => accept(clash.input)}
          isPrimary
          takesFocus
        />
      )}
      <Button
        label={texts.cancel}
        shortcut={device === 'keys' || clash ? 'Escape' : pauseShortcut(devices.inUse.value)}
        onPress={onClose}
      />
    </Dialog>
  );
}
