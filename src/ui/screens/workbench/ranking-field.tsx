import type { JSX } from 'preact';
import type { RulesetFile } from '../../../formats/ruleset/ruleset-file';
import { workbenchTexts } from '../../../locales/en/workbench';
import { RANKINGS } from '../../../rulesets/rule/rule';
import { countersOf, writtenCountersOf } from '../../../rulesets/rule/values';
import { modeOf, tunedListOf } from '../../../runtime/lists/ruleset-mode';
import { optionsOf } from '../../widgets/choice';
import { draft, edit } from './draft';
import { catalogueWith } from '../../../rulesets/scripts/loaded';

/** Why no game could ever make a ruleset's top five. */
export function rankingProblemOf(file: RulesetFile): string | null {
  const { rankedBy, figure = rankedBy, systems } = modeOf(file);
  if (rankedBy === 'time' && !systems.some(({ isRace, canWin }) => isRace || canWin)) return workbenchTexts.share.noWin;
  const isCounted =
    RANKINGS.includes(figure) ||
    writtenCountersOf(tunedListOf(file.systems, catalogueWith(file.scripts))).includes(figure);
  return isCounted ? null : workbenchTexts.share.noSuchCounter(figure);
}

/** What the ruleset's top five goes by. */
export function RankingField(): JSX.Element {
  const words = workbenchTexts.share;
  const { rankedBy: chosen, systems } = draft.value;
  const { rankedBy, figure = rankedBy } = modeOf(draft.value);
  const written = countersOf(tunedListOf(systems, catalogueWith(draft.value.scripts)));
  const counters = RANKINGS.includes(figure) ? written : [...new Set([...written, figure])];
  const problem = rankingProblemOf(draft.value);
  return (
    <label class="text-field">
      <span class="caption">{words.rankedBy}</span>
      <select value={chosen ?? figure} onChange={({ currentTarget }) => edit({ rankedBy: currentTarget.value })}>
        {optionsOf(words.rankings).map(([ranking, name]) => (
          <option value={ranking}>{name}</option>
        ))}
        {counters.map((counter) => (
          <option value={counter}>{words.byCounter(counter)}</option>
        ))}
      </select>
      {problem && <span class="warning">{problem}</span>}
    </label>
  );
}
