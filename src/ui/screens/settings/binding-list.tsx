import type { JSX } from 'preact';
import { ALWAYS_PAUSES, isGameCommand, MAX_INPUTS_PER_COMMAND, type Command } from '../../../formats/settings/bindings';
import { texts } from '../../../locales/en/core';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { Keys } from '../../../player/hud/keys';
import { allBindings, commandName, LABELLERS, rebind, type BindingRequest } from './binding-dialog';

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
