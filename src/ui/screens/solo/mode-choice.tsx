import type { JSX } from 'preact';
import type { ParamValue } from '../../../engine/params';
import { say } from '../../../locales/chosen-language';
import { texts } from '../../../locales/en/core';
import { SUBTITLES } from '../../../modes/rulesets/subtitles';
import { chosenOptions, paramOfOption, type Mode } from '../../../rulesets/mode';
import { TUNED_PREFIX } from '../../../rulesets/mode-prefixes';
import { usualMatchMode } from '../../../runtime/blocks/options';
import { modeOfLeaderboard } from '../../../runtime/leaderboards/ranking';
import type { PlayStyle } from '../../play/filing';
import { setupOf } from '../../play/game-setup';
import { modeTitle, wordsFor } from '../../play/mode-words';
import type { EarlierLeaderboard } from '../../stores/earlier-leaderboards';
import { allModes, modeOrFirst, shippedNames } from '../../stores/modes';
import { Choice } from '../../widgets/choice';
import { ParamField } from '../../widgets/param-field';

interface ModeChoiceProps {
  readonly style: PlayStyle;
  readonly onChange: (style: PlayStyle) => void;
}

/** The tab of a ruleset that has been replaced or deleted. */
export function earlierOption({ key, number }: EarlierLeaderboard): [string, JSX.Element] {
  return [
    key,
    <>
      <bdi>{modeTitle(modeOfLeaderboard(key))}</bdi>{' '}
      <small>{[texts.leaderboard.earlier, number].join(' ').trim()}</small>
    </>,
  ];
}

function subtitleOf(mode: Mode): string {
  const own = shippedNames.value.includes(mode.name) && SUBTITLES[mode.name.slice(TUNED_PREFIX.length)];
  return own ? say(own) : wordsFor(mode).brief;
}

const isShippedForMatches = ({ name }: Mode): boolean =>
  shippedNames.value.includes(name) && !SUBTITLES[name.slice(TUNED_PREFIX.length)];

function headingOf({ name, group }: Mode): string {
  if (!name.startsWith(TUNED_PREFIX)) return say(group ?? 'More');
  return say(shippedNames.value.includes(name) ? 'Twists' : 'Yours');
}

export function ModeChoice({
  style,
  onChange,
  onlyRanked,
  earlier = [],
}: ModeChoiceProps & { onlyRanked?: boolean; earlier?: readonly EarlierLeaderboard[] }): JSX.Element {
  const offered = allModes().filter(
    (mode) => mode !== usualMatchMode() && !isShippedForMatches(mode) && (!onlyRanked || mode.rankedBy !== 'nothing'),
  );
  // A group stands where its first mode does.
  const groups = [...new Set(offered.map(headingOf))].map((heading) =>
    offered.filter((mode) => headingOf(mode) === heading),
  );
  const modes = groups.flat();
  return (
    <Choice
      look={onlyRanked ? 'tabs' : 'tiles'}
      label={texts.settingNames.mode}
      options={[
        ...modes.map((mode): [string, JSX.Element] => [
          mode.name,
          <>
            <bdi>{wordsFor(mode).name}</bdi> {!onlyRanked && <small>{subtitleOf(mode)}</small>}
          </>,
        ]),
        ...earlier.map(earlierOption),
      ]}
      headings={onlyRanked ? undefined : new Map(groups.map(([first]) => [first.name, headingOf(first)]))}
      value={style.mode}
      onChange={(mode) => onChange({ mode, options: setupOf(mode).style.options })}
    />
  );
}

/** The choices that the chosen mode offers. */
export function ModeOptions({ style, onChange }: ModeChoiceProps): JSX.Element {
  const mode = modeOrFirst(style.mode);
  const chosen = chosenOptions(mode, style.options);
  const fields = Object.entries(mode.name === style.mode ? (mode.options ?? {}) : {}).map(
    ([paramName, { label, help = '', choices }]) => {
      const field = {
        label: say(label),
        help: say(help),
        value: chosen[paramName],
        onChange: (value: ParamValue) => onChange({ ...style, options: { ...chosen, [paramName]: value } }),
      };
      const key = `${mode.name} ${paramName}`;
      return choices ? (
        <Choice key={key} {...field} options={choices.map(([value, name]) => [value, say(name)])} />
      ) : (
        <ParamField key={key} {...field} param={paramOfOption(mode, paramName)} />
      );
    },
  );
  return <>{fields}</>;
}
