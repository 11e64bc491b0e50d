import type { JSX } from 'preact';
import type { Standing } from '../../formats/replay';
import { LEVEL_PREFIX, TUNED_PREFIX } from '../../modes/support/mode';
import { modeOfBoard, type Leaderboard } from '../../game/ranking';
import { allModes, shippedNames } from '../state/modes';
import type { Challenge, PlayStyle } from '../state/play-style';
import { changeSettings, settings } from '../state/saves';
import { phrase } from '../texts/declared';
import { lookUp } from '../texts/language';
import { texts } from '../texts/texts';
import { formatResult } from '../texts/format';
import { Choice, optionsOf, Switch } from './choice';
import { SettingField } from './number-field';

interface StyleChoicesProps {
  readonly style: PlayStyle;
  readonly onChange: (changes: Partial<PlayStyle>) => void;
}

export function wordsFor({ name, description = '' }: { name: string; description?: string }): {
  name: string;
  brief: string;
  goal: string;
} {
  if (name.startsWith(LEVEL_PREFIX))
    return { name: name.slice(LEVEL_PREFIX.length) || texts.menu.levels, brief: '', goal: description };
  if (name.startsWith(TUNED_PREFIX)) {
    // What a player wrote stays as it is, even if it happens to be a phrase that the game has a translation for.
    const worded = shippedNames.value.includes(name) ? phrase : String;
    const goal = worded(description) || texts.menu.tunedGoal;
    return { name: worded(name.slice(TUNED_PREFIX.length)), brief: texts.menu.tuned, goal };
  }
  return lookUp(texts.modes, name) ?? { name, brief: '', goal: description };
}

/** The tab of a ruleset that has been replaced or deleted. */
export function earlierOption({ key }: Leaderboard): [string, JSX.Element] {
  const { name } = wordsFor({ name: modeOfBoard(key) });
  return [
    key,
    <>
      <bdi>{name}</bdi> <small>{texts.leaderboard.earlier}</small>
    </>,
  ];
}

export function ModeChoice({
  style,
  onChange,
  onlyRanked,
  earlier = [],
}: StyleChoicesProps & { onlyRanked?: boolean; earlier?: readonly Leaderboard[] }): JSX.Element {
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
export function StyleChoices({ style, onChange }: StyleChoicesProps): JSX.Element | null {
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

export function TrainerSwitch(): JSX.Element {
  return (
    <Switch
      label={texts.settingNames.trainer}
      help={texts.practice.trainerHelp}
      value={settings.value.trainer}
      onChange={(trainer) => changeSettings({ trainer })}
    />
  );
}

export function describeStyle({ mode, style }: Challenge): string {
  const { name, brief } = wordsFor(mode);
  if (mode.name === 'classic')
    return `${name} · ${texts.style.drops[style.drops]}, ${texts.style.preview(style.preview)}`;
  if (mode.name === 'marathon') return `${name} · ${texts.style.startLevel(style.startLevel)}`;
  return brief ? `${name} · ${brief}` : name;
}

/** A game's result, as its mode is ranked. */
export function describeOutcome(
  rankedBy: Leaderboard['rankedBy'],
  game: Pick<Standing, 'status' | 'score' | 'timeMs'>,
): string {
  return rankedBy === 'time' && game.status !== 'won' ? texts.leaderboard.noFinish : formatResult({ rankedBy }, game);
}
