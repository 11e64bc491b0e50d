import type { JSX } from 'preact';
import { modeOfLeaderboard, type Leaderboard } from '../../../game/ranking';
import type { PlayStyle } from '../../flows/filing';
import { modeTitle, wordsFor } from '../../flows/mode-words';
import { texts } from '../../i18n/texts';
import { allModes } from '../../stores/modes';
import { Choice, optionsOf, Switch } from '../../widgets/choice';
import { SettingField } from '../../widgets/number-field';

interface ModeChoiceProps {
  readonly style: PlayStyle;
  readonly onChange: (changes: Partial<PlayStyle>) => void;
}

/** The tab of a ruleset that has been replaced or deleted. */
export function earlierOption({ key }: Leaderboard): [string, JSX.Element] {
  return [
    key,
    <>
      <bdi>{modeTitle(modeOfLeaderboard(key))}</bdi> <small>{texts.leaderboard.earlier}</small>
    </>,
  ];
}

export function ModeChoice({
  style,
  onChange,
  onlyRanked,
  earlier = [],
}: ModeChoiceProps & { onlyRanked?: boolean; earlier?: readonly Leaderboard[] }): JSX.Element {
  const modes = allModes().filter(({ rankedBy }) => !onlyRanked || rankedBy !== 'nothing');
  return (
    <Choice
      look={onlyRanked ? 'tabs' : 'tiles'}
      label={texts.settingNames.mode}
      options={[
        ...modes.map((mode): [string, JSX.Element] => [
          mode.name,
          <>
            <bdi>{wordsFor(mode).name}</bdi> {!onlyRanked && <small>{wordsFor(mode).brief}</small>}
          </>,
        ]),
        ...earlier.map(earlierOption),
      ]}
      value={style.mode}
      onChange={(mode) => onChange({ mode })}
    />
  );
}

/** The choices that the chosen mode offers. */
export function ModeOptions({ style, onChange }: ModeChoiceProps): JSX.Element | null {
  if (style.mode === 'marathon') return <SettingField name="startLevel" value={style.startLevel} onChange={onChange} />;
  if (style.mode !== 'classic') return null;
  return (
    <>
      <Choice
        label={texts.settingNames.drops}
        options={optionsOf(texts.drops)}
        value={style.drops}
        onChange={(drops) => onChange({ drops })}
      />
      <Switch label={texts.settingNames.preview} value={style.preview} onChange={(preview) => onChange({ preview })} />
    </>
  );
}
