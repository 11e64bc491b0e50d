import type { JSX } from 'preact';
import type { RulesetFile } from '../../../formats/ruleset-file';
import { rulesetOf } from '../../../game/tuning';
import { TUNED_PREFIX } from '../../../rulesets/mode-prefixes';
import { BackButton } from '../../flows/back-button';
import { wordsFor } from '../../flows/mode-words';
import { workbenchTexts } from '../../i18n/workbench-texts';
import { allModes, modeOrFirst } from '../../stores/modes';
import { savedRulesets, shippedInMenu } from '../../stores/rulesets';
import { Button } from '../../widgets/button';
import { draft, history, openDraft } from './draft';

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
  const current = name.trim() === '' ? base : TUNED_PREFIX + name;
  const isListed = modes.some((mode) => mode.name === current);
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
        <select value={current} onChange={({ currentTarget }) => openDraft(rulesetNamed(currentTarget.value))}>
          {!isListed && <option value={current}>{workbenchTexts.unsaved(name)}</option>}
          <optgroup label={workbenchTexts.modes}>{options(false)}</optgroup>
          <optgroup label={workbenchTexts.rulesets}>{options(true)}</optgroup>
        </select>
      </label>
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
