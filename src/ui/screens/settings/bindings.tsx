import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  ALWAYS_PAUSES,
  bind,
  bindingsFor,
  commandOf,
  isBindableKey,
  isGameCommand,
  MAX_INPUTS_PER_COMMAND,
  unbind,
  type Bindings,
  type Command,
} from '../../../formats/settings/bindings';
import { texts } from '../../../locales/en/core';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { Keys } from '../../../player/hud/keys';

import { devices, labels } from '../../stores/player-host';
import { editStoredSetting } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { captureKeys } from '../../widgets/capture-keys';
import { Dialog } from '../../widgets/dialog';
import { pauseShortcut } from '../../widgets/shortcut';
import { catalogueKeys } from './catalogue-keys';

/** What is bound to what, with the actions of every system that there is. */
const allBindings = (device: 'keys' | 'buttons'): Bindings => devices.bindingsOf(device, catalogueKeys());

/** Takes an input from whatever has it, and gives it to `command`, if there is one. */
function rebind(device: 'keys' | 'buttons', input: string, command?: Command): void {
  editStoredSetting(device, (stored) => {
    const before = { ...stored, ...bindingsFor(device, stored, catalogueKeys()) };
    const after = command ? bind(before, command, input) : unbind(before, input);
    // A system's own default that is untouched is not stored, and so follows that system's file.
    const kept = (Object.keys(after) as Command[]).filter((name) => name in stored || after[name] !== before[name]);
    return Object.fromEntries(kept.map((name) => [name, after[name]])) as Bindings;
  });
}

const commandName = (command: Command): string => labels.nameOf(command, catalogueKeys());

export interface BindingRequest {
  readonly device: 'keys' | 'buttons';
  readonly command: Command;
}

const LABELLERS = { keys: labels.key, buttons: labels.button };

/** Waits for a key or button. If another command has it, the player says which one keeps it. */
export function BindingDialog({ device, command, onClose }: BindingRequest & { onClose: () => void }): JSX.Element {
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

interface BindingListProps {
  readonly device: BindingRequest['device'];
  readonly onAdd: (request: BindingRequest) => void;
}

/** Each command with its inputs. Pressing an input removes it. */
export function BindingList({ device, onAdd }: BindingListProps): JSX.Element {
  const bindings = allBindings(device);
  const all = Object.keys(bindings) as Command[];
  const commands = [...all.filter(isGameCommand), ...all.filter((command) => !isGameCommand(command))];
  const labelOf = LABELLERS[device];
  return (
    <dl class="guide bindings">
      {commands.map((command) => (
        <div key={command} data-row>
          <dt>{commandName(command)}</dt>
          <dd>
            {command === 'pause' && <Keys labels={[labelOf(ALWAYS_PAUSES[device])]} />}
            {command !== 'pause' && bindings[command].length === 0 && <span class="warning">{texts.unbound}</span>}
            {bindings[command].map((input) => (
              <button
                key={input}
                type="button"
                class="chip"
                aria-label={settingsTexts.binding.remove(labelOf(input), commandName(command))}
                onClick={({ currentTarget }) => {
                  rebind(device, input);
                  // This button is about to go, and the focus must not go with it.
                  currentTarget.parentElement?.querySelector<HTMLElement>('.add')?.focus();
                }}
              >
                {labelOf(input)}
              </button>
            ))}
            <button
              key="add"
              type="button"
              class="chip add"
              aria-label={settingsTexts.binding.add(commandName(command))}
              aria-disabled={bindings[command].length >= MAX_INPUTS_PER_COMMAND}
              onClick={() => bindings[command].length < MAX_INPUTS_PER_COMMAND && onAdd({ device, command })}
            >
              +
            </button>
          </dd>
        </div>
      ))}
    </dl>
  );
}
