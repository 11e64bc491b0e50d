import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly (readonly [value: T, label: string])[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** One of a few options, side by side. */
export function Choice<T>({ label, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id} class="caption">
        {label}
      </span>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={text}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** The options in a table of texts by value. */
export function optionsOf<T extends string>(labels: Readonly<Record<T, string>>): [T, string][] {
  return Object.entries(labels) as [T, string][];
}
