import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { levelTexts } from '../../locales/en/levels';
import { Choice, optionsOf } from './choice';
import { Shortcut } from './shortcut';

type Names<T extends string> = Readonly<Record<T, string>>;

/** The digits choose the tools, in order. */
export function toolShortcuts<T extends string>(names: Names<T>, tool: Signal<T>): Record<string, () => void> {
  return Object.fromEntries(optionsOf(names).map(([name], index) => [`Digit${index + 1}`, () => (tool.value = name)]));
}

export function ToolChoice<T extends string>({ names, tool }: { names: Names<T>; tool: Signal<T> }): JSX.Element {
  return (
    <Choice
      look="tabs"
      label={levelTexts.editor.tool}
      options={optionsOf(names).map(([name, label], index) => [
        name,
        <>
          {label}
          <Shortcut code={`Digit${index + 1}`} />
        </>,
      ])}
      value={tool.value}
      onChange={(name) => (tool.value = name)}
    />
  );
}
