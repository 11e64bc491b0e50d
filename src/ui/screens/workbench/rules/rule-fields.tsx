import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { ItemReceived } from '../../../../components/versus';
import { readTypedNumber } from '../../../../formats/settings/typed-number';
import { workbenchTexts } from '../../../../locales/en/workbench';
import { formatDecimal, formatNumber } from '../../../../locales/format';
import { isShortcut } from '../../../../player/input/keyboard';
import { RULE_NUMBERS } from '../../../../rulesets/rule/check-rule';
import type { Amount } from '../../../../rulesets/rule/rule';
import type { Vocabulary } from '../../../../rulesets/rule/vocabulary';
import { commitsBy } from '../../../widgets/typed-value';
import { valueName } from './rule-words';

// The small controls that a rule's sentence is made of.

/** In the menu of values. No counter can have this name. */
export const STACK = '#stack';

type Option = readonly [value: string, label: string];

interface MenuProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly Option[];
  /** More of them, by heading. */
  readonly groups?: readonly (readonly [heading: string, options: readonly Option[]])[];
  readonly onChange: (value: string) => void;
}

export function Menu({ label, value, options, groups = [], onChange }: MenuProps): JSX.Element {
  const optionsOf = (some: readonly Option[]): JSX.Element[] =>
    some.map(([option, text]) => (
      <option key={option} value={option} selected={option === value}>
        {text}
      </option>
    ));
  const isListed = [...options, ...groups.flatMap(([, some]) => some)].some(([option]) => option === value);
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
      // Here a letter looks for an option, and is no shortcut.
      onKeyDown={(event) => /^Key/.test(event.code) && !isShortcut(event) && event.stopPropagation()}
    >
      {!isListed && optionsOf([[value, value]])}
      {optionsOf(options)}
      {groups.map(([heading, some]) => some.length > 0 && <optgroup label={heading}>{optionsOf(some)}</optgroup>)}
    </select>
  );
}

interface BoxProps {
  readonly label: string;
  readonly value: string;
  /** It returns whether the text was taken. */
  readonly onChange: (typed: string) => boolean;
  readonly isNumber?: boolean;
  readonly placeholder?: string;
  readonly suggestions?: readonly string[];
}

/** What is typed takes effect on Enter, or when the box is left. */
export function Box({ label, value, onChange, isNumber, placeholder, suggestions }: BoxProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  const commit = (): boolean => {
    const box = input.current;
    if (!box || box.value === value) return true;
    const typed = box.value;
    box.value = value;
    return onChange(typed);
  };
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  useLayoutEffect(() => {
    if (input.current) commitsBy(input.current, commit);
  });
  return (
    <>
      <input
        ref={input}
        type="text"
        class={isNumber ? 'figure' : 'word'}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        maxlength={200}
        aria-label={label}
        placeholder={placeholder}
        list={suggestions && listId}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={({ relatedTarget }) => {
          // The change may move the button that is being pressed out from under the pointer.
          if (relatedTarget instanceof HTMLButtonElement && relatedTarget.matches(':active'))
            window.addEventListener('mouseup', commit, { capture: true, once: true });
          else commit();
        }}
        onKeyDown={(event) => {
          if ((event.ctrlKey || event.metaKey) && event.currentTarget.value !== value) event.stopPropagation();
          if (event.key === 'Escape') event.currentTarget.value = value;
          if (event.key !== 'Enter' || event.isComposing) return;
          event.preventDefault();
          commit();
        }}
      />
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((suggestion) => (
            <option value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** With the language's decimal mark, and no grouping. */
const typedAs = (value: number | string): string =>
  typeof value === 'number' ? String(value).replace('.', formatDecimal(0, 1)[1]) : value;

/** Text that is no number stays text, for the rule's check to name. */
const readAs = (typed: string): number | string =>
  readTypedNumber(typed, RULE_NUMBERS.to, formatNumber(10_000)[2]) ?? typed.trim();

export function NumberBox({
  value,
  onChange,
  ...rest
}: Omit<BoxProps, 'value' | 'onChange'> & {
  value: number | string;
  onChange: (value: number | string) => boolean;
}): JSX.Element {
  return <Box {...rest} isNumber value={typedAs(value)} onChange={(typed) => onChange(readAs(typed))} />;
}

/** The usual values, the counters, and each system's stats. */
export function ValueMenu({
  vocabulary,
  onlyNumbers,
  ...menu
}: Omit<MenuProps, 'options'> & { vocabulary: Vocabulary; onlyNumbers?: boolean }): JSX.Element {
  const words = workbenchTexts.rules;
  const named = (names: readonly string[]): Option[] => names.map((name) => [name, valueName(name, vocabulary)]);
  const usual = Object.keys(words.values).filter((name) => !onlyNumbers || !['piece', 'spin', 'chance'].includes(name));
  const others: Option[] = [
    [STACK, words.stack],
    ...(vocabulary.events.includes(ItemReceived.name) ? [['item', words.item] as const] : []),
  ];
  const stats = vocabulary.stats.filter(({ stat }) => stat.shownIn !== 'plot').map(({ name }) => name);
  return (
    <Menu
      {...menu}
      options={[...named(usual), ...(onlyNumbers ? [] : others)]}
      groups={[
        [words.counters, named(vocabulary.counters)],
        [words.stats, named(stats)],
      ]}
    />
  );
}

interface AmountFieldProps {
  readonly label: string;
  readonly value: Amount | undefined;
  /** The number that it goes back to. */
  readonly usual: number;
  readonly vocabulary: Vocabulary;
  readonly onChange: (value: Amount) => boolean;
}

/** A number, or in its place a value. */
export function AmountField({ value = '', usual, vocabulary, ...shared }: AmountFieldProps): JSX.Element {
  const words = workbenchTexts.rules;
  return typeof value === 'string' && value !== '' ? (
    <>
      <ValueMenu {...shared} value={value} vocabulary={vocabulary} onlyNumbers />
      <SmallButton label={words.useNumber} onPress={() => shared.onChange(usual)} />
    </>
  ) : (
    <>
      <NumberBox {...shared} value={value} />
      <SmallButton label={words.useValue} onPress={() => shared.onChange(vocabulary.counters.at(0) ?? 'level')} />
    </>
  );
}

/** With a `sign`, it shows that in place of its label. */
export function SmallButton({
  label,
  sign,
  onPress,
}: {
  label: string;
  sign?: string;
  onPress: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      class={sign ? 'small-button' : 'small-button worded'}
      aria-label={label}
      title={sign && label}
      onClick={onPress}
    >
      {sign ?? label}
    </button>
  );
}
