import type { JSX } from 'preact';
import classic from '../../modes/classic';
import marathon from '../../modes/marathon';
import { MODES } from '../../modes/support/mode-catalogue';
import type { Mode } from '../../modes/support/mode';
import { challengeOf, type PlayStyle } from '../state/play-style';
import { texts } from '../texts/en';
import { Choice, optionsOf, Switch } from './choice';
import { NumberField } from './number-field';

interface StyleChoicesProps {
  readonly style: PlayStyle;
  readonly onChange: (changes: Partial<PlayStyle>) => void;
}

export function wordsFor({ name, description }: Mode): { name: string; brief: string; goal: string } {
  return texts.modes[name] ?? { name, brief: '', goal: description };
}

export function ModeChoice({ style, onChange, onlyRanked }: StyleChoicesProps & { onlyRanked?: boolean }): JSX.Element {
  const modes = [...new Set([...Object.keys(texts.modes), ...MODES.keys()])]
    .flatMap((name) => MODES.get(name) ?? [])
    .filter(({ rankedBy }) => !onlyRanked || rankedBy !== 'nothing');
  return (
    <Choice
      look={onlyRanked ? 'tabs' : 'tiles'}
      label={texts.settingNames.mode}
      options={modes.map((mode) => [
        mode.name,
        <>
          {wordsFor(mode).name} {!onlyRanked && <small>{wordsFor(mode).brief}</small>}
        </>,
      ])}
      value={style.mode}
      onChange={(mode) => onChange({ mode })}
    />
  );
}

/** The choices that the chosen mode offers. */
export function StyleChoices({ style, onChange }: StyleChoicesProps): JSX.Element | null {
  if (style.mode === marathon.name)
    return <NumberField name="startLevel" value={style.startLevel} onChange={onChange} />;
  if (style.mode !== classic.name) return null;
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

export function describeStyle(style: PlayStyle): string {
  const { mode } = challengeOf(style);
  const { name, brief } = wordsFor(mode);
  if (mode === classic) return `${name} · ${texts.style.drops[style.drops]}, ${texts.style.preview(style.preview)}`;
  if (mode === marathon) return `${name} · ${texts.style.startLevel(style.startLevel)}`;
  return brief ? `${name} · ${brief}` : name;
}
