import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isWhole, type NumberParam } from '../../engine/params';
import { MS_PER_FRAME, readTypedNumber } from '../../formats/settings/typed-number';
import { say } from '../../locales/chosen-language';
import { texts } from '../../locales/en/core';
import { formatDecimal, formatNumber } from '../../locales/format';
import { useRefusal, Warning } from './refusal';
import { Slider } from './slider';
import { commitsBy } from './typed-value';

interface NumberFieldProps {
  readonly label: string;
  readonly help?: string;
  readonly param: NumberParam;
  readonly value: number | string;
  /** It returns false if it can't use the value, and then says why itself. */
  readonly onChange: (value: number | string) => unknown;
  readonly showsFrames?: boolean;
  /** Where the slider ends, if larger numbers are rare enough to be typed. */
  readonly slidesTo?: number;
}

/** A slider over more than this would be no use. */
const LONGEST_SLIDER = 1_000_000;

/** A number, to slide or to type. If it can be a word instead, such as `instant`, that is the slider's last stop. */
export function NumberField({
  label,
  help,
  param,
  value,
  onChange,
  showsFrames,
  slidesTo,
}: NumberFieldProps): JSX.Element {
  const word = param.words?.at(0);
  const lastStop = word ? param.max + 1 : (slidesTo ?? param.max);
  const isWord = typeof value === 'string';
  const stop = isWord ? lastStop : value;
  // With the language's decimal mark, but no grouping, which would be in the way of editing.
  const shown = value === 'instant' ? texts.numberField.instant : String(value).replace('.', formatDecimal(0, 1)[1]);
  const unit = say(param.unit ?? '');
  const exact = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useRefusal(shown);
  // Not the `value` attribute: a render in the middle of typing must not put the old number back.
  useLayoutEffect(() => {
    if (exact.current) exact.current.value = shown;
  }, [shown]);

  const commit = (input: HTMLInputElement): boolean => {
    const typed = input.value;
    if (typed === shown) return true;
    const isInstant = typed.trim().toLowerCase() === texts.numberField.instant;
    const read = readTypedNumber(isInstant ? 'instant' : typed, param, formatNumber(10_000)[2]);
    input.value = shown;
    setRefused(read === null ? typed : null);
    return read !== null && onChange(read) !== false;
  };
  useLayoutEffect(() => {
    const input = exact.current;
    if (input) commitsBy(input, () => commit(input));
  });

  return (
    <div class="field" data-row>
      <span class="field-name">
        <span class="caption">{label}</span>
        {help && <small>{help}</small>}
      </span>
      <div class="number">
        <Slider
          aria-label={label}
          hidden={lastStop - param.min > LONGEST_SLIDER}
          step={isWhole(param) ? 1 : param.max - param.min > 2 ? 0.1 : 0.01}
          aria-valuetext={isWord ? shown : `${shown} ${unit}`}
          min={param.min}
          max={lastStop}
          value={stop}
          style={{ '--filled': (stop - param.min) / (lastStop - param.min) }}
          onSlide={(next) => onChange(word && next > param.max ? word : next)}
        />
        <input
          ref={exact}
          type="text"
          inputmode="decimal"
          maxlength={20}
          autocomplete="off"
          aria-label={texts.numberField.exact(label)}
          aria-invalid={refused !== null}
          onChange={({ currentTarget }) => commit(currentTarget)}
          onKeyDown={(event) => {
            const input = event.currentTarget;
            // Undo first takes back the typing, and only then the screen's last step.
            if ((event.ctrlKey || event.metaKey) && input.value !== shown) event.stopPropagation();
            if (event.key !== 'Enter' && event.key !== 'Escape') return;
            // Here they end the typing, instead of playing or leaving the screen.
            event.preventDefault();
            if (event.key === 'Enter') commit(input);
            else input.value = shown;
            if (event.key === 'Escape') input.blur();
          }}
        />
        {param.unit && (
          <span class="unit">
            {!isWord && unit}
            {showsFrames && param.unit === 'ms' && <small>{texts.numberField.frames(stop / MS_PER_FRAME)}</small>}
          </span>
        )}
      </div>
      <Warning text={refused !== null && texts.numberField.refused(label, { ...param, unit }, refused)} scrolls />
    </div>
  );
}
