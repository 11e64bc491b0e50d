import type { JSX } from 'preact';
import type { Settings } from '../../../formats/settings/settings';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { matchModes } from '../../match/play-match';
import { modeTitle } from '../../play/mode-words';
import { Choice, optionsOf } from '../../widgets/choice';

const WINS = [1, 2, 3, 5, 7];

export type MatchChoices = Omit<Settings['match'], 'opponent'>;

interface RulesFieldsProps {
  readonly chosen: MatchChoices;
  /** For a ruleset that has its own attack table, what it says of itself. */
  readonly ownRules: string | null;
  readonly onChange: (changes: Partial<MatchChoices>) => void;
}

/** The rules of a match. */
export function RulesFields({
  chosen: { wins, mode, attackTable },
  ownRules,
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
      {ownRules === null && (
        <Choice
          label={matchTexts.attackTable}
          options={optionsOf(texts.match.tables)}
          value={attackTable}
          onChange={(table) => onChange({ attackTable: table })}
        />
      )}
      <p class="note table-help">{ownRules ?? matchTexts.tableHelp[attackTable]}</p>
    </>
  );
}
