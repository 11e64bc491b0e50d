import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isSame } from '../../../formats/reading/is-same';
import { readJsonText } from '../../../formats/reading/json-text';
import { writeLink } from '../../../formats/reading/link';
import { readLinkBy } from '../../../formats/reading/link-file';
import {
  checkRulesetFile,
  MAX_DESCRIPTION,
  MAX_RULESET_NAME,
  RULESET,
  rulesetData,
  sharedRulesetData,
  type RulesetFile,
} from '../../../formats/ruleset/ruleset-file';
import { limitName } from '../../../formats/saves/player-name';
import { workbenchTexts } from '../../../locales/en/workbench';
import { reasonOf } from '../../../locales/reason';
import { MODES } from '../../../modes/catalogue';
import { TUNED_PREFIX } from '../../../rulesets/mode-prefixes';
import { modeOf } from '../../../runtime/lists/ruleset-mode';
import { fileGamesOf } from '../../../storage/game-list';
import { draftIdOf } from '../../../storage/ruleset-store';
import { CopyButton } from '../../files/copy-button';
import { download, pageAddress } from '../../files/download';
import { textOfFile } from '../../files/file-work';
import { CreditNote } from '../../gallery/credit-note';
import { PublishButton } from '../../gallery/publish-button';
import { ask } from '../../stores/overlays';
import {
  dropRuleset,
  keepRuleset,
  restoreRulesets,
  savedRulesets,
  SHIPPED,
  unstoredNames,
} from '../../stores/rulesets';
import { changeSettings, database } from '../../stores/saves';
import { useLoaded } from '../../stores/use-loaded';
import { Button, FileButton } from '../../widgets/button';
import { PasteField } from '../../widgets/paste-field';
import { draft, edit, tidiedDraft } from './draft';
import { discardDraft, draftId, draftStatus, isUnsaved, keepReplaced, openBesideDraft } from './drafts';
import { RankingField, rankingProblemOf } from './ranking-field';
import { rulesetNamed } from './toolbar';
import { withScripts } from '../../../rulesets/scripts/loaded';
import { scriptTexts } from '../../../locales/en/scripts';

const TEXT_FIELDS = [
  ['name', MAX_RULESET_NAME],
  ['description', MAX_DESCRIPTION],
] as const;

function isBuiltIn(name: string): boolean {
  return [...SHIPPED, ...MODES.values()].some((other) => other.name.toLowerCase() === name.toLowerCase());
}

async function readPicked(picked: File): Promise<RulesetFile | null> {
  const text = await textOfFile(picked, RULESET);
  return text === null ? null : withScripts(() => checkRulesetFile(readJsonText(text, RULESET)));
}

/** What is saved under a ruleset's name, if that is something else. Another tab may just have saved it. */
async function otherOfItsName(file: RulesetFile): Promise<RulesetFile | undefined> {
  await restoreRulesets();
  return savedRulesets.peek().find((old) => old.name === file.name && !isSame(rulesetData(old), rulesetData(file)));
}

/** Keeps what is saved under its name as a draft. False if there is no way back, and the stored one must stay. */
async function makeWayFor(file: RulesetFile): Promise<boolean> {
  await fileGamesOf(database, TUNED_PREFIX + file.name);
  const old = await otherOfItsName(file);
  return !old || (await keepReplaced(old)) || unstoredNames.peek().includes(old.name);
}

export function SharePanel(): JSX.Element {
  const words = workbenchTexts.share;
  const file = tidiedDraft.value;
  const isListed = savedRulesets.value.some(({ name }) => name === file.name);

  const link = useMemo(() => writeLink(pageAddress(), RULESET, sharedRulesetData(file)), [file]);
  const shownLink = useLoaded(draftId.value, () => link);
  const [message, setMessage] = useState({ text: '', isBad: false, about: draft.value });
  const say = (text: string, isBad = false): void => setMessage({ text, isBad, about: draft.peek() });

  const save = async (): Promise<void> => {
    const problem =
      file.name === ''
        ? words.needsName
        : isBuiltIn(file.name) && !isListed
          ? words.nameTaken(file.name)
          : rankingProblemOf(file);
    if (problem) {
      say(problem, true);
      return;
    }
    const old = await otherOfItsName(file);
    if (old) {
      if (!(await ask(words.replaceQuestion(file.name, modeOf(old).edition === modeOf(file).edition)))) return;
      // The question may have been open for long.
      if (!(await makeWayFor(file))) {
        say(words.notReplaced, true);
        return;
      }
    }
    const isStored = await keepRuleset(file);
    changeSettings({ mode: TUNED_PREFIX + file.name });
    say((isStored ? words.saved : words.notStored)(file.name), !isStored);
  };
  const remove = async (): Promise<void> => {
    if (!(await ask(words.deleteQuestion(file.name)))) return;
    if (!(await makeWayFor(file))) say(words.notReplaced, true);
    else if (await dropRuleset(file.name)) say(words.deleted(file.name));
  };
  const discard = async (): Promise<void> => {
    if (await ask(words.discardQuestion)) await discardDraft(rulesetNamed(file.base));
  };
  const isOpenAndListed = savedRulesets.value.some((saved) => draftIdOf(saved) === draftId.value);
  const take = (reading: Promise<RulesetFile | null>): void =>
    void reading.then(
      (read) => {
        if (!read) return;
        openBesideDraft(read);
        say(words.opened(read.name));
      },
      (error: unknown) => say(words.notOpened(reasonOf(error)), true),
    );

  return (
    <>
      {TEXT_FIELDS.map(([field, most]) => (
        <label key={field} class="text-field">
          <span class="caption">{words[field]}</span>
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
      <CreditNote credit={file.credit} />
      <RankingField />
      {file.scripts?.some((script) => script.draft !== undefined) && <p class="caution">{scriptTexts.notShared}</p>}
      <Button
        label={isListed ? words.replace : words.save}
        isIdle={draftStatus.value === 'saved'}
        onPress={() => void save()}
        isPrimary
      />
      {isOpenAndListed ? (
        <Button label={words.delete} onPress={() => void remove()} />
      ) : (
        isUnsaved.value && <Button label={words.discard} onPress={() => void discard()} />
      )}
      <p class={message.isBad ? 'warning outcome' : 'note outcome'} role="status">
        {message.about === draft.value && message.text}
      </p>

      <label class="text-field">
        <span class="caption">{words.out}</span>
        <input
          type="text"
          readOnly
          aria-label={words.link}
          value={shownLink ?? ''}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <div class="tools" data-row>
        <CopyButton label={words.copy} text={() => link} whyNot={words.linkTooLong} />
        <Button
          label={words.download}
          onPress={() => download(file.name || 'ruleset', JSON.stringify(rulesetData(file), null, 2))}
        />
        <PublishButton file={file} />
      </div>

      <PasteField
        caption={words.in}
        label={words.pasteLink}
        onPaste={(text) => take(readLinkBy(checkRulesetFile, text, RULESET))}
      />
      <FileButton label={words.openFile} onPick={(picked) => take(readPicked(picked))} />
    </>
  );
}
