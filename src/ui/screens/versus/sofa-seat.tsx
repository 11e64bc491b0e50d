import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isBindableKey, type Command, type GameKey } from '../../../formats/settings/bindings';
import type { Settings } from '../../../formats/settings/settings';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { settingsTexts } from '../../../locales/en/settings-screen';

import { sofaKeys } from '../../../player/input/sofa';
import { handlingIn } from '../../play/game-setup';
import { labels } from '../../stores/player-host';
import { editStoredSetting, settings } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { captureKeys } from '../../widgets/capture-keys';
import { Dialog } from '../../widgets/dialog';
import { SettingField } from '../settings/setting-field';
import './sofa-seat.css';

const HANDLING_FIELDS = ['dasMs', 'arrMs', 'softDropFactor'] as const;

export interface SofaBinding {
  readonly seat: number;
  readonly command: Command;
}

const withSeat = (sofa: Settings['sofa'], seat: number): Settings['sofa'] =>
  Array.from({ length: Math.max(sofa.length, seat + 1) }, (_, index) => sofa.at(index) ?? { keys: {} });

/** Whatever had that key gets the one that this command had. */
function bindOnSofa(keys: readonly GameKey[], seat: number, command: Command, code: string): void {
  editStoredSetting('sofa', (sofa) => {
    const before = sofaKeys(keys, sofa);
    const old = before[seat][command];
    return withSeat(sofa, seat).map((own, index) => {
      const swapped = Object.entries({ ...own.keys, ...before[index] }).map(([name, had]) => [
        name,
        index === seat && name === command ? code : had === code ? old : had,
      ]);
      return { ...own, keys: Object.fromEntries(swapped.filter(([, key]) => key)) as Record<string, string> };
    });
  });
}

interface SofaSeatProps {
  readonly seat: number;
  readonly keys: readonly GameKey[];
  readonly onBind: (binding: SofaBinding) => void;
}

/** One person's keys and handling. */
export function SofaSeat({ seat, keys, onBind }: SofaSeatProps): JSX.Element {
  const [codes, handling] = [sofaKeys(keys, settings.value.sofa)[seat], handlingIn('', seat)];
  const change = (changes: Partial<Settings>): void =>
    editStoredSetting('sofa', (sofa) => {
      const seats = withSeat(sofa, seat);
      return seats.with(seat, { ...seats[seat], ...changes, keys: seats[seat].keys });
    });
  return (
    <section class="card quiet seat" aria-label={texts.match.player(seat + 1)}>
      <h2>{texts.match.player(seat + 1)}</h2>
      <dl class="guide">
        {[...new Set(keys.flatMap(({ commands }) => commands))].map((command) => {
          const [name, code] = [labels.nameOf(command, keys), codes[command]];
          const key = code ? labels.key(code) : texts.unbound;
          return (
            <div key={command} data-row>
              <dt>{name}</dt>
              <dd>
                <button
                  type="button"
                  class="chip"
                  aria-label={matchTexts.changeKey(name, key)}
                  onClick={() => onBind({ seat, command })}
                >
                  {key}
                </button>
              </dd>
            </div>
          );
        })}
      </dl>
      {HANDLING_FIELDS.map((name) => (
        <SettingField key={name} name={name} value={handling[name]} onChange={change} />
      ))}
    </section>
  );
}

interface SofaKeyDialogProps {
  readonly binding: SofaBinding;
  readonly keys: readonly GameKey[];
  readonly onClose: () => void;
}

export function SofaKeyDialog({ binding: { seat, command }, keys, onClose }: SofaKeyDialogProps): JSX.Element {
  const [reserved, setReserved] = useState<string | null>(null);
  useLayoutEffect(
    () =>
      captureKeys((code) => {
        setReserved(isBindableKey(code) ? null : code);
        if (!isBindableKey(code)) return;
        bindOnSofa(keys, seat, command, code);
        onClose();
      }),
    [],
  );
  return (
    <Dialog title={`${texts.match.player(seat + 1)}: ${labels.nameOf(command, keys)}`} keys={{ Escape: onClose }}>
      <p role="alert" class={reserved ? 'warning' : 'prompt'}>
        {reserved ? settingsTexts.binding.reserved(labels.key(reserved)) : matchTexts.pressKey}
      </p>
      <Button label={texts.cancel} shortcut="Escape" onPress={onClose} />
    </Dialog>
  );
}
