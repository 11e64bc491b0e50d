import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { NumberParam } from '../../engine/params';
import { NUMBER_SETTINGS, type Settings } from '../../formats/settings';
import { MS_PER_FRAME, readTypedNumber } from '../../formats/typed-number';
import { texts } from '../texts/en';

interface NumberFieldProps {
  readonly name: keyof typeof NUMBER_SETTINGS;
  readonly value: number | 'instant';
  readonly onChange: (changes: Partial<Settings>) => void;
}

/** A number setting, to slide or to type. Where it can be instant, that is the slider's last stop. */
export function NumberField({ name, value, onChange }: NumberFieldProps): JSX.Element {
  const param: NumberParam = NUMBER_SETTINGS[name];
  const label = texts.settingNames[name];
  const lastStop = param.words ? param.max + 1 : param.max;
  const stop = value === 'instant' ? lastStop : value;
  const shown = value === 'instant' ? texts.settings.instant : String(value);
  const exact = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState<string | null>(null);
  // Not the `value` attribute: a render in the middle of typing must not put the old number back.
  useLayoutEffect(() => {
    if (exact.current) exact.current.value = shown;
    setRefused(null);
  }, [shown]);

  const commit = (input: HTMLInputElement): void => {
    const typed = input.value;
    const read = readTypedNumber(typed, param);
    input.value = shown;
    setRefused(read === null ? typed : null);
    if (read !== null) onChange({ [name]: read });
  };

  return (
    <div class="field" data-row>
      <span class="field-name">
        <span class="caption">{label}</span>
        <small>{texts.settingHelp[name]}</small>
      </span>
      <div class="number">
        <input
          type="range"
          aria-label={label}
          aria-valuetext={value === 'instant' ? shown : `${shown} ${param.unit ?? ''}`}
          min={param.min}
          max={lastStop}
          value={stop}
          style={{ '--filled': (stop - param.min) / (lastStop - param.min) }}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            onChange({ [name]: valueAsNumber > param.max ? 'instant' : valueAsNumber })
          }
        />
        <input
          ref={exact}
          type="text"
          inputmode="decimal"
          maxlength={20}
          autocomplete="off"
          aria-label={texts.settings.exact(label)}
          aria-invalid={refused !== null}
          onChange={({ currentTarget }) => commit(currentTarget)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== 'Escape') return;
            // Here they end the typing, instead of playing or leaving the screen.
            event.preventDefault();
            if (event.key === 'Enter') commit(event.currentTarget);
            else event.currentTarget.value = shown;
            if (event.key === 'Escape') event.currentTarget.blur();
          }}
        />
        {param.unit && (
          <span class="unit">
            {value !== 'instant' && param.unit}
            {param.unit === 'ms' && <small>{texts.settings.frames(stop / MS_PER_FRAME)}</small>}
          </span>
        )}
      </div>
      {refused !== null && (
        <p class="warning" role="alert">
          {texts.settings.refused(label, param, refused)}
        </p>
      )}
    </div>
  );
}
