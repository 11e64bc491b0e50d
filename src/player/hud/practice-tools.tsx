import type { JSX } from 'preact';
import { PRACTICE_COMMANDS } from '../../formats/settings/bindings';
import { useHost } from '../host';
import type { Coach } from '../loop/coach';
import { Icon } from './icon';
import { Keys } from './keys';

export function PracticeTools({ coach }: { coach: Coach }): JSX.Element {
  const { texts, labels } = useHost();
  const isUseful = { undo: coach.canUndo.value, redo: coach.canRedo.value, hint: true };
  return (
    <div class="practice-tools" role="group" aria-label={texts.practice.title}>
      {PRACTICE_COMMANDS.map((command) => {
        const label = labels.of(command);
        return (
          <button
            type="button"
            class="button"
            aria-label={texts.commands[command]}
            aria-disabled={!isUseful[command]}
            onClick={() => coach.obey(command)}
          >
            <Icon name={command} />
            <span class="word">{texts.commands[command]}</span>
            <span class="shortcut">
              <Keys labels={label ? [label] : []} />
            </span>
          </button>
        );
      })}
    </div>
  );
}
