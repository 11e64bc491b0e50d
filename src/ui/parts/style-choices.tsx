import type { JSX } from 'preact';
import type { Standing } from '../../formats/replay';
import { LEVEL_PREFIX, TUNED_PREFIX } from '../../modes/support/mode';
import type { Leaderboard } from '../../game/ranking';
import { allModes } from '../state/modes';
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
    return { name: phrase(name.slice(LEVEL_PREFIX.length)) || texts.menu.levels, brief: '', goal: description };
  if (name.startsWith(TUNED_PREFIX))
    return {
      name: phrase(name.slice(TUNED_PREFIX.length)),
      brief: texts.menu.tuned,
      goal: phrase(description) || texts.menu.tunedGoal,
    };
  return lookUp(texts.modes, name) ?? { name, brief: '', goal: description };
}

export function ModeChoice({ style, onChange, onlyRanked }: StyleChoicesProps & { onlyRanked?: boolean }): JSX.Element {
  const modes = allModes().filter(({ rankedBy }) => !onlyRanked || rankedBy !== 'nothing');
  return (
    <Choice
      look={onlyRanked ? 'tabs' : 'tiles'}
      label={texts.settingNames.mode}
      options={modes.map((mode) => [
        mode.name,
        <>
          <bdi>{wordsFor(mode).name}</bdi> {!onlyRanked && <small>{wordsFor(mode).brief}</small>}
        </>,
      ])}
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
