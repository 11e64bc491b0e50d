import type { JSX } from 'preact';
import { PRACTICE_COMMANDS } from '../../formats/settings/bindings';
import type { Stroke } from '../../geometry/finesse';
import { COLORS, usualKindOf } from '../../geometry/shapes';
import { useHost, type PlayerHost } from '../host';
import type { Coach } from '../loop/coach';
import { useHueLooks } from './cell-art';
import { Icon } from './icon';
import { Keys } from './keys';

function labelOf({ texts, labels }: PlayerHost, stroke: Stroke | 'hard-drop' | 'hold'): string {
  const action = stroke === 'far-left' ? 'left' : stroke === 'far-right' ? 'right' : stroke;
  const label = labels.of(action) ?? labels.nameOf(action);
  return action === stroke ? label : texts.practice.held(label);
}

/** Over the well: the place that the coach points at, and after a fault the shortest way there. */
export function AdviceView({ coach }: { coach: Coach }): JSX.Element | null {
  const [host, looks] = [useHost(), useHueLooks()];
  if (!coach.advice.value) return null;
  const { squares, colors, fault, holds, spins, remark } = coach.advice.value;
  const isByGesture = host.devices.inUse.value === 'touch' && !host.devices.showsButtons;
  const words = [remark, holds && host.texts.practice.holdFirst, spins && host.texts.practice.spinIn].filter(Boolean);
  return (
    <div class="advice">
      {squares.map(({ x, y }, part) => (
        <i style={{ '--x': x, '--y': y, backgroundColor: colors && looks[usualKindOf(COLORS[colors[part]])].color }} />
      ))}
      {words.length > 0 && (
        <p role="status">
          {words.join(' ')}
          {holds && <Keys labels={[isByGesture ? host.texts.gestures.hold : labelOf(host, 'hold')]} />}
        </p>
      )}
      {fault && (
        <p role="status">
          {host.texts.practice.fault(fault.presses, fault.shortest.length)}
          <Keys labels={[...fault.shortest, 'hard-drop' as const].map((stroke) => labelOf(host, stroke))} />
        </p>
      )}
    </div>
  );
}

/** At the top of the well: what the solver says. */
export function OutlookView({ coach }: { coach: Coach }): JSX.Element | null {
  return coach.outlook.value === null ? null : (
    <p class="well-note" role="status">
      {coach.outlook.value}
    </p>
  );
}

export function PracticeTools({ coach }: { coach: Coach }): JSX.Element {
  const { texts, labels } = useHost();
  const isUseful = { undo: coach.canUndo.value, redo: coach.canRedo.value, hint: true };
  return (
    <div class="practice-tools" role="group" aria-label={texts.practice.title}>
      {PRACTICE_COMMANDS.filter((command) => coach.offers(command)).map((command) => {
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
