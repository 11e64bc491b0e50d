import type { JSX } from 'preact';
import type { MenuRules } from '../../../formats/online/room-messages';
import type { Settings } from '../../../formats/settings/settings';
import type { Targeting } from '../../../geometry/tables/match-limits';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { matchModes } from '../../match/play-match';
import { modeTitle } from '../../play/mode-words';
import { Choice, optionsOf } from '../../widgets/choice';

const WINS = [1, 2, 3, 5, 7];

export type MatchChoices = Pick<Settings['match'], 'wins' | 'mode' | 'attackTable' | 'targeting'>;

interface RulesFieldsProps {
  readonly chosen: Pick<MatchChoices, 'wins' | 'mode'> & MenuRules;
  /** What the ruleset says of itself. */
  readonly goal: string;
  readonly onChange: (changes: Partial<MatchChoices>) => void;
}

/** The rules of a match. */
export function RulesFields({
  chosen: { wins, mode, attackTable, targeting },
  goal,
  onChange,
}: RulesFieldsProps): JSX.Element {
  // One who takes a room over may not have its ruleset.
  const names = new Set([...matchModes().map(({ name }) => name), mode]);
  return (
    <>
      <Choice
        label={matchTexts.firstTo}
        options={WINS.map((count) => [count, count])}
        value={wins}
        onChange={(count) => onChange({ wins: count })}
      />
      <label class="field" data-row>
        <span class="field-name caption">{matchTexts.rules}</span>
        <select value={mode} onChange={({ currentTarget }) => onChange({ mode: currentTarget.value })}>
          {[...names].map((name) => (
            <option value={name}>{modeTitle(name)}</option>
          ))}
        </select>
      </label>
      {targeting && (
        <label class="field" data-row>
          <span class="field-name caption">{matchTexts.targeting}</span>
          <select
            value={targeting}
            onChange={({ currentTarget }) => onChange({ targeting: currentTarget.value as Targeting })}
          >
            {optionsOf(matchTexts.targetings).map(([value, text]) => (
              <option value={value}>{text}</option>
            ))}
          </select>
        </label>
      )}
      {attackTable && (
        <Choice
          label={matchTexts.attackTable}
          options={optionsOf(texts.match.tables)}
          value={attackTable}
          onChange={(table) => onChange({ attackTable: table })}
        />
      )}
      <p class="note table-help">{attackTable ? matchTexts.tableHelp[attackTable] : goal}</p>
    </>
  );
}
