import type { JSX } from 'preact';
import { modeOf, tunedListOf } from '../../../game/tuning';
import { RANKINGS } from '../../../rulesets/rule/check-rule';
import { countersOf } from '../../../rulesets/rule/values';
import { workbenchTexts } from '../../i18n/workbench-texts';
import { optionsOf } from '../../widgets/choice';
import { draft, edit } from './draft';

/** What the ruleset's top five goes by. */
export function RankingField(): JSX.Element {
  const words = workbenchTexts.share;
  const { rankedBy: chosen, systems } = draft.value;
  const { rankedBy, figure = rankedBy } = modeOf(draft.value);
  const written = countersOf(tunedListOf(systems));
  const isOrphan = !RANKINGS.includes(figure) && !written.includes(figure);
  const counters = isOrphan ? [...written, figure] : written;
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
      {isOrphan && <span class="warning">{words.noSuchCounter(figure)}</span>}
    </label>
  );
}
