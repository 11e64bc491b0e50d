import type { JSX } from 'preact';
import { checkRulesetFile, type RulesetFile } from '../../../formats/ruleset/ruleset-file';
import { workbenchTexts } from '../../../locales/en/workbench';
import { formatDateTime } from '../../../locales/format';
import { TUNED_PREFIX } from '../../../rulesets/mode-prefixes';
import { rulesetOf } from '../../../runtime/lists/ruleset-mode';
import { draftIdOf } from '../../../storage/ruleset-store';
import { wordsFor } from '../../play/mode-words';
import { BackButton } from '../../route/back-button';
import { allModes, modeOrFirst } from '../../stores/modes';
import { savedRulesets, shippedInMenu } from '../../stores/rulesets';
import { Button } from '../../widgets/button';
import { draft, history, openDraft } from './draft';
import { draftId, drafts, draftStatus, isUnsaved } from './drafts';

/** By the name of its mode. */
export function rulesetNamed(name: string): RulesetFile {
  return (
    [...shippedInMenu(), ...savedRulesets.value].find((file) => TUNED_PREFIX + file.name === name) ??
    rulesetOf(modeOrFirst(name))
  );
}

export const baseName = (): string => wordsFor(modeOrFirst(draft.value.base)).name;

export function Toolbar(): JSX.Element {
  const { name, base } = draft.value;
  const modes = allModes();
  const status = draftStatus.value;
  const current = isUnsaved.value ? '' : name.trim() === '' ? base : TUNED_PREFIX + name.trim();
  const others = drafts.value.filter(({ id, ruleset }) => id !== draftId.value && draftIdOf(ruleset) !== draftId.value);
  const titleOf = (file: RulesetFile): string => file.name.trim() || wordsFor(modeOrFirst(file.base)).name;
  const choose = (chosen: string): void => {
    const kept = others.find(({ id }) => id === chosen)?.ruleset;
    openDraft(kept ? checkRulesetFile(kept) : rulesetNamed(chosen));
  };
  const options = (areTuned: boolean): JSX.Element[] =>
    modes
      .filter((mode) => mode.name.startsWith(TUNED_PREFIX) === areTuned)
      .map((mode) => (
        <option key={mode.name} value={mode.name}>
          {wordsFor(mode).name}
        </option>
      ));

  return (
    <header class="toolbar">
      <h1>{workbenchTexts.title}</h1>
      <label>
        <span class="caption">{workbenchTexts.startFrom}</span>
        <select value={current} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {current === '' && <option value="">{workbenchTexts.unsaved(titleOf(draft.value))}</option>}
          {others.length > 0 && (
            <optgroup label={workbenchTexts.drafts}>
              {others.map(({ id, changedAt, ruleset }) => (
                <option key={id} value={id}>{`${titleOf(ruleset)} · ${formatDateTime(changedAt)}`}</option>
              ))}
            </optgroup>
          )}
          <optgroup label={workbenchTexts.modes}>{options(false)}</optgroup>
          <optgroup label={workbenchTexts.rulesets}>{options(true)}</optgroup>
        </select>
      </label>
      <p class={status === 'notStored' ? 'warning kept' : 'note kept'}>{status && workbenchTexts.status[status]}</p>
      <div class="tools" data-row>
        <Button
          label={workbenchTexts.undo}
          shortcut="KeyU"
          onPress={() => history.undo()}
          isIdle={history.past.value.length === 0}
        />
        <Button label={workbenchTexts.reset(baseName())} onPress={() => openDraft(rulesetNamed(base))} />
        <BackButton />
      </div>
    </header>
  );
}
