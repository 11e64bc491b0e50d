import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isBindableKey, type Command, type GameKey } from '../../../formats/settings/bindings';
import type { Settings } from '../../../formats/settings/settings';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { settingsTexts } from '../../../locales/en/settings-screen';
import { bindOnSofa, sofaHandling, sofaKeys } from '../../match/sofa';
import { labels } from '../../stores/player-host';
import { editStoredSetting } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { captureKeys } from '../../widgets/capture-keys';
import { Dialog } from '../../widgets/dialog';
import { SettingField } from '../settings/setting-field';

const HANDLING_FIELDS = ['dasMs', 'arrMs', 'softDropFactor'] as const;

export interface SofaBinding {
  readonly seat: number;
  readonly command: Command;
}

interface SofaSeatProps {
  readonly seat: number;
  readonly keys: readonly GameKey[];
  readonly onBind: (binding: SofaBinding) => void;
}

/** One person's keys and handling. */
export function SofaSeat({ seat, keys, onBind }: SofaSeatProps): JSX.Element {
  const [codes, handling] = [sofaKeys(keys)[seat], sofaHandling(seat, '')];
  const change = (changes: Partial<Settings>): void =>
    editStoredSetting(
      'sofa',
      (sofa) => sofa.with(seat, { ...sofa[seat], ...changes, keys: sofa[seat].keys }) as typeof sofa,
    );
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
