import { Fragment, type ComponentChildren, type JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { texts } from '../../locales/en/core';

export interface ChoiceProps<T> {
  readonly label: string;
  readonly help?: string;
  readonly options: readonly (readonly [value: T, label: ComponentChildren])[];
  /** Each stands before the option that it is keyed by. */
  readonly headings?: ReadonlyMap<T, string>;
  readonly value: T;
  readonly onChange: (value: T) => void;
  /** `tabs` and `tiles` take the whole width, and speak for themselves without a visible label. */
  readonly look?: 'field' | 'tabs' | 'tiles';
}

/** One of a few options. */
export function Choice<T>({
  label,
  help,
  options,
  headings,
  value,
  onChange,
  look = 'field',
}: ChoiceProps<T>): JSX.Element {
  const group = useId();
  const segments = useRef<HTMLDivElement>(null);
  // Saved rulesets can make a list that scrolls. Not scrollIntoView, which would move the page too.
  useLayoutEffect(() => {
    const [list, chosen] = [segments.current, segments.current?.querySelector<HTMLElement>('label:has(:checked)')];
    if (!list || !chosen || list.scrollHeight <= list.clientHeight) return;
    list.scrollTop = Math.min(
      Math.max(list.scrollTop, chosen.offsetTop + chosen.offsetHeight - list.clientHeight),
      chosen.offsetTop,
    );
  }, [value, options.length]);
  return (
    <div class={look} role="radiogroup" aria-label={label} data-row>
      {look === 'field' && (
        <span class="field-name">
          <span class="caption">{label}</span>
          {help && <small>{help}</small>}
        </span>
      )}
      <div ref={segments} class="segments">
        {options.map(([option, content]) => (
          <Fragment key={String(option)}>
            {headings?.has(option) && <span class="caption group">{headings.get(option)}</span>}
            <label>
              <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
              <span>{content}</span>
            </label>
          </Fragment>
        ))}
      </div>
    </div>
  );
}

export function Switch(props: Omit<ChoiceProps<boolean>, 'options'>): JSX.Element {
  return (
    <Choice
      {...props}
      options={[
        [true, texts.on],
        [false, texts.off],
      ]}
    />
  );
}

/** The options in a table of texts by value. */
export function optionsOf<T extends string>(labels: Readonly<Record<T, string>>): [T, string][] {
  return Object.entries(labels) as [T, string][];
}
