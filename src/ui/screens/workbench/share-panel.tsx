import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { cleanName, limitName } from '../../../formats/player-name';
import {
  checkRulesetSize,
  MAX_DESCRIPTION,
  MAX_RULESET_NAME,
  readRulesetFile,
  rulesetData,
  type RulesetFile,
} from '../../../formats/ruleset-file';
import { readRulesetLink, rulesetLink } from '../../../formats/ruleset-link';
import { TUNED_PREFIX } from '../../../formats/settings';
import { MODES } from '../../../modes/support/mode-catalogue';
import { Button } from '../../parts/button';
import { dropRuleset, keepRuleset, savedRulesets, SHIPPED } from '../../state/rulesets';
import { changeSettings } from '../../state/saves';
import { benchTexts } from '../../texts/en-workbench';
import { draft, edit, open } from './draft';

const words = benchTexts.share;
const TEXT_FIELDS = [
  ['name', words.name, MAX_RULESET_NAME],
  ['description', words.description, MAX_DESCRIPTION],
] as const;

/** The draft with its texts as they are stored. */
function tidied({ name, description, ...rest }: RulesetFile): RulesetFile {
  return { name: cleanName(name, MAX_RULESET_NAME), description: cleanName(description, MAX_DESCRIPTION), ...rest };
}

function isBuiltIn(name: string): boolean {
  return [...SHIPPED, ...MODES.values()].some((other) => other.name.toLowerCase() === name.toLowerCase());
}

function download(file: RulesetFile): void {
  const url = URL.createObjectURL(
    new Blob([`${JSON.stringify(rulesetData(file), null, 2)}\n`], { type: 'application/json' }),
  );
  Object.assign(document.createElement('a'), {
    href: url,
    download: `${file.name || 'ruleset'}.cellfall.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}

async function readPicked(picked: File): Promise<RulesetFile> {
  checkRulesetSize(picked.size);
  return readRulesetFile(new Uint8Array(await picked.arrayBuffer()));
}

export function SharePanel(): JSX.Element {
  const file = tidied(draft.value);
  const isSaved = savedRulesets.value.some(({ name }) => name === file.name);
  const picker = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState('');
  const [message, setMessage] = useState({ text: '', isBad: false });
  const say = (text: string, isBad = false): void => setMessage({ text, isBad });
  useEffect(() => {
    const source = draft.value;
    void rulesetLink(location.href.split('#')[0], file).then((made) => source === draft.value && setLink(made));
  }, [draft.value]);

  const save = async (): Promise<void> => {
    const problem = file.name === '' ? words.needsName : isBuiltIn(file.name) && words.nameTaken(file.name);
    if (problem) {
      say(problem, true);
      return;
    }
    const isStored = await keepRuleset(file);
    changeSettings({ mode: TUNED_PREFIX + file.name });
    say((isStored ? words.saved : words.notStored)(file.name), !isStored);
  };
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
  const take = (reading: Promise<RulesetFile>): void =>
    void reading.then(
      (read) => {
        open(read);
        say(words.opened(read.name));
      },
      (error: unknown) => say(words.notOpened((error as Error).message), true),
    );

  return (
    <>
      {TEXT_FIELDS.map(([field, label, most]) => (
        <label key={field} class="text-field">
          <span class="caption">{label}</span>
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            value={draft.value[field]}
            onInput={({ currentTarget }) => edit({ [field]: limitName(currentTarget.value, most) }, field)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.isComposing) return;
              event.preventDefault();
              void save();
            }}
          />
        </label>
      ))}
      <Button label={isSaved ? words.replace : words.save} onPress={() => void save()} isPrimary />
      {isSaved && (
        <Button
          label={words.delete}
          onPress={() => {
            dropRuleset(file.name);
            say(words.deleted(file.name));
          }}
        />
      )}
      <p class={message.isBad ? 'warning outcome' : 'note outcome'} role="status">
        {message.text}
      </p>

      <label class="text-field">
        <span class="caption">{words.out}</span>
        <input
          type="text"
          readOnly
          aria-label={words.link}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <div class="tools" data-row>
        <Button
          label={words.copy}
          onPress={() =>
            void copy().then(
              () => say(words.copied),
              () => say(words.copyByHand, true),
            )
          }
        />
        <Button label={words.download} onPress={() => download(file)} />
      </div>

      <label class="text-field">
        <span class="caption">{words.in}</span>
        <input
          type="text"
          aria-label={words.pasteLink}
          placeholder={words.pasteLink}
          autocomplete="off"
          onInput={({ currentTarget }) => {
            if (currentTarget.value.trim()) take(readRulesetLink(currentTarget.value));
            currentTarget.value = '';
          }}
        />
      </label>
      <Button label={words.openFile} onPress={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          for (const picked of currentTarget.files ?? []) take(readPicked(picked));
          // Or the same file could not be picked again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
