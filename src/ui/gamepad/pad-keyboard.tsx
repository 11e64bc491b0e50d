import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { settingsTexts } from '../../locales/en/settings-screen';
import { dialog } from '../stores/overlays';
import { Button } from '../widgets/button';
import { Dialog } from '../widgets/dialog';
import { takeArrows } from '../widgets/focus';
import './pad-keyboard.css';

const CHARACTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ-1234567890');
const COLUMNS = 8;

export function showPadKeyboard(field: HTMLInputElement): void {
  dialog.value = <PadKeyboard field={field} />;
}

/** Letters to pick with a gamepad. They go into a text box as typed ones do, so its own limits apply. */
function PadKeyboard({ field }: { field: HTMLInputElement }): JSX.Element {
  const words = settingsTexts.padKeyboard;
  const grid = useRef<HTMLDivElement>(null);
  const [text, setText] = useState(field.value);
  // As in typing, the first letter replaces a name that is selected.
  const [replaces, setReplaces] = useState(field.selectionStart === 0 && field.selectionEnd === field.value.length);
  const [isCapital, setIsCapital] = useState(true);
  const close = (): void => void (dialog.value = null);

  useLayoutEffect(() => {
    const keys = [...(grid.current?.querySelectorAll('button') ?? [])];
    const goTo = (index: number) => (): boolean => {
      if (index in keys) keys[index].focus();
      return index in keys;
    };
    keys.forEach((key, index) => takeArrows(key, { up: goTo(index - COLUMNS), down: goTo(index + COLUMNS) }));
    keys[0].focus();
  }, []);

  const write = (next: string): void => {
    field.value = next;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    setReplaces(false);
    setIsCapital(/(^|\s)$/.test(next));
    // Once the box has cut or changed it.
    requestAnimationFrame(() => setText(field.value));
  };
  const type = (character: string): void => write((replaces ? '' : field.value) + character);

  return (
    <Dialog
      title={field.labels?.item(0).querySelector('.caption')?.textContent ?? ''}
      keys={{ Enter: close, Escape: close }}
    >
      <output class="pad-text" dir="auto">
        {text}
      </output>
      <div ref={grid} class="pad-keys" style={{ '--columns': COLUMNS }} data-row>
        {CHARACTERS.map((capital) => {
          const character = isCapital ? capital : capital.toLowerCase();
          return <Button key={capital} label={character} onPress={() => type(character)} />;
        })}
      </div>
      <div class="tools minor" data-row>
        <Button label={words.erase} onPress={() => write(Array.from(field.value).slice(0, -1).join(''))} />
        <Button label={words.space} onPress={() => type(' ')} />
        <Button label={isCapital ? 'abc' : 'ABC'} onPress={() => setIsCapital(!isCapital)} />
      </div>
      <Button label={settingsTexts.stopTrying} shortcut="Enter" onPress={close} isPrimary />
    </Dialog>
  );
}
