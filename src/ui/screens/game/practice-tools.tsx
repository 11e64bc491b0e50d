import type { JSX } from 'preact';
import { PRACTICE_COMMANDS } from '../../../formats/bindings';
import { Icon } from '../../art/icon';
import { boundLabel } from '../../devices/input-labels';
import { Keys } from '../../parts/keys';
import type { Coach } from '../../play/coach';
import { texts } from '../../texts/texts';

export function PracticeTools({ coach }: { coach: Coach }): JSX.Element {
  const isUseful = { undo: coach.canUndo.value, redo: coach.canRedo.value, hint: true };
  return (
    <div class="practice-tools" role="group" aria-label={texts.practice.title}>
      {PRACTICE_COMMANDS.map((command) => {
        const label = boundLabel(command);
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
