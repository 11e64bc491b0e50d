import type { JSX } from 'preact';
import type { RulesetFile } from '../../../formats/ruleset-file';
import { TUNED_PREFIX } from '../../../modes/support/mode';
import { rulesetOf } from '../../../game/tuning';
import { Button } from '../../parts/button';
import { wordsFor } from '../../parts/style-choices';
import { allModes, findMode } from '../../state/modes';
import { showMenu } from '../../state/route';
import { savedRulesets, SHIPPED } from '../../state/rulesets';
import { texts } from '../../texts/texts';
import { benchTexts } from '../../texts/bench-texts';
import { draft, history, open } from './draft';

/** By the name of its mode. */
export function rulesetNamed(name: string): RulesetFile {
  return (
    [...SHIPPED, ...savedRulesets.value].find((file) => TUNED_PREFIX + file.name === name) ?? rulesetOf(findMode(name))
  );
}

export const baseName = (): string => wordsFor(findMode(draft.value.base)).name;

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
      <h1>{benchTexts.title}</h1>
      <label>
        <span class="caption">{benchTexts.startFrom}</span>
        <select value={current} onChange={({ currentTarget }) => open(rulesetNamed(currentTarget.value))}>
          {!isListed && <option value={current}>{benchTexts.unsaved(name)}</option>}
          <optgroup label={benchTexts.modes}>{options(false)}</optgroup>
          <optgroup label={benchTexts.rulesets}>{options(true)}</optgroup>
        </select>
      </label>
      <div class="tools" data-row>
        <Button
          label={benchTexts.undo}
          shortcut="KeyU"
          onPress={() => history.undo()}
          isIdle={history.past.value.length === 0}
        />
        <Button label={benchTexts.reset(baseName())} onPress={() => open(rulesetNamed(base))} />
        <Button label={texts.toMenu} shortcut="Escape" onPress={showMenu} />
      </div>
    </header>
  );
}
