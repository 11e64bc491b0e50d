import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { limitName, MAX_NAME_CHARACTERS } from '../../../formats/saves/player-name';
import { texts } from '../../../locales/en/core';
import { formatDateTime, formatResult } from '../../../locales/format';
import type { OwedName } from '../../../storage/endings';
import { typeByGamepad } from '../../gamepad/pad-typing';
import type { Outcome } from '../../play/active-game';
import { answerName, goOnFrom, showResult } from '../../play/end-game';
import { describeStyle } from '../../play/mode-words';
import { route } from '../../route/route';
import { useAnnouncement } from '../../stores/notices';
import { devices } from '../../stores/player-host';
import { settings } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { Confetti } from '../../widgets/confetti';
import { useScreenKeys } from '../../widgets/use-screen-keys';

/** What was typed, for when a dropped file takes the player elsewhere and back. */
const typed = new Map<string, string>();

export function NameEntryScreen({ outcome, owed }: { outcome: Outcome; owed: OwedName }): JSX.Element {
  const { entry, place } = owed;
  const field = useRef<HTMLInputElement>(null);
  const answer = async (name?: string): Promise<void> => {
    const from = route.peek();
    await answerName(entry, name);
    if (route.peek() === from) await goOnFrom(outcome);
  };
  const save = (): void => void answer(field.current?.value ?? '');
  const skip = (): void => void answer();
  const title = place === 1 ? texts.newRecord : texts.nameEntry.place(place);
  const result = formatResult(outcome.active.leaderboard, entry);
  useAnnouncement(`${result}. ${title}`);
  // Back is no answer, so the name stays owed.
  useScreenKeys({ Enter: save, Escape: skip, Back: () => showResult(outcome) });

  useLayoutEffect(() => {
    const input = field.current;
    if (!input) return undefined;
    // Not `maxlength`, which counts an emoji as two or more. Text that an input method is still composing is left alone.
    const limit = (event: Event): void => {
      if ((event as InputEvent).isComposing || limitName(input.value) === input.value) return;
      // What does not fit is cut from what was just typed, before the caret.
      const caret = input.selectionEnd ?? input.value.length;
      const after = limitName(input.value.slice(caret));
      const before = limitName(after + input.value.slice(0, caret).trimStart()).slice(after.length);
      input.value = before + after;
      input.setSelectionRange(before.length, before.length);
    };
    input.addEventListener('input', limit);
    input.addEventListener('compositionend', limit);
    input.focus();
    input.select();
    if (devices.inUse.peek() === 'gamepad') input.form?.querySelector<HTMLElement>('.primary')?.focus();
    return () => void typed.set(entry.id, input.value);
  }, []);

  return (
    <main class="page name-entry">
      {place === 1 && <Confetti />}
      <form
        class="card dialog"
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <p class="medal" data-place={place} aria-hidden="true">
          {place}
        </p>
        <h1>{title}</h1>
        <p class="headline">{result}</p>
        <p class="note">{describeStyle(outcome.active.style)}</p>
        {entry.id !== outcome.result.id && (
          <p class="note">{texts.nameEntry.earlier(formatDateTime(entry.playedAt))}</p>
        )}
        <label class="name-field">
          <span class="caption">{texts.nameEntry.name}</span>
          <small class="note">{texts.nameEntry.limit(MAX_NAME_CHARACTERS)}</small>
          <input
            ref={field}
            type="text"
            dir="auto"
            defaultValue={typed.get(entry.id) ?? (entry.name || settings.peek().lastName)}
            placeholder={texts.nameEntry.defaultName}
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="done"
          />
        </label>
        {devices.inUse.value === 'gamepad' && (
          <Button label={texts.nameEntry.type} onPress={() => field.current && typeByGamepad(field.current)} />
        )}
        <div class="actions">
          <Button label={texts.nameEntry.save} shortcut="Enter" onPress={save} isPrimary />
          <Button label={texts.nameEntry.skip} shortcut="Escape" onPress={skip} />
        </div>
      </form>
    </main>
  );
}
