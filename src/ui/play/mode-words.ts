import type { ParamValue } from '../../engine/params';
import type { Standing } from '../../formats/replay/replay';
import { say } from '../../locales/chosen-language';
import { texts } from '../../locales/en/core';
import { formatResult } from '../../locales/format';
import { chosenOptions } from '../../rulesets/mode';
import { LEVEL_PREFIX, TUNED_PREFIX } from '../../rulesets/mode-prefixes';
import { modeOfLeaderboard, type Ranking } from '../../runtime/leaderboards/ranking';
import { allModes, modeNamed, shippedNames } from '../stores/modes';
import { styleNamed, type PlayStyle } from './filing';

export function wordsFor({ name, description = '' }: { name: string; description?: string }): {
  name: string;
  brief: string;
  goal: string;
} {
  if (name.startsWith(LEVEL_PREFIX))
    return { name: name.slice(LEVEL_PREFIX.length) || texts.menu.levels, brief: '', goal: description };
  if (name.startsWith(TUNED_PREFIX)) {
    // What a player wrote stays as it is, even if it happens to be a phrase that the game has a translation for.
    const worded = shippedNames.value.includes(name) ? say : String;
    const goal = worded(description) || texts.menu.tunedGoal;
    return { name: worded(name.slice(TUNED_PREFIX.length)), brief: texts.menu.tuned, goal };
  }
  const { title = name, subtitle = '', howTo = description } = modeNamed(name) ?? {};
  return { name: say(title), brief: say(subtitle), goal: say(howTo) };
}

export const modeTitle = (name: string): string => wordsFor({ name }).name;

export function describeOptions(style: PlayStyle): string {
  const options = Object.entries(modeNamed(style.mode)?.options ?? {}).filter(
    ([paramName]) => paramName in style.options,
  );
  const described = options.map(([paramName, { label, choices, describe }]) => {
    const value = style.options[paramName];
    const named =
      choices?.find(([choice]) => choice === value)?.[1] ??
      (typeof value === 'boolean' ? texts[value ? 'on' : 'off'] : String(value));
    return describe ? say(describe(value)) : `${say(label)}: ${say(named)}`;
  });
  return described.join(', ');
}

/** The choices that a leaderboard's key stands for. Those that it does not name are the mode's own. */
export function styleOfLeaderboard(key: string): PlayStyle {
  const mode = modeNamed(modeOfLeaderboard(key));
  if (!mode) return styleNamed(modeOfLeaderboard(key));
  const changed = [...new URLSearchParams(key.slice(mode.name.length))];
  const options = Object.entries(chosenOptions(mode, {})).map(([paramName, usual]): [string, ParamValue] => {
    const text = changed.find(([name]) => `.${name}`.endsWith(`.${paramName}`))?.[1] ?? String(usual);
    return [paramName, typeof usual === 'number' ? Number(text) : typeof usual === 'boolean' ? text === 'true' : text];
  });
  return { mode: mode.name, options: Object.fromEntries(options) };
}

export const describeStyle = (style: PlayStyle): string =>
  [modeTitle(style.mode), describeOptions(style) || wordsFor({ name: style.mode }).brief].filter(Boolean).join(' · ');

/** A game's result, as its mode is ranked. */
export function describeResult(ranking: Ranking, game: Pick<Standing, 'status' | 'score' | 'timeMs'>): string {
  return ranking.rankedBy === 'time' && game.status !== 'won'
    ? texts.leaderboard.noFinish
    : formatResult(ranking, game);
}

/** The name of what a leaderboard ranks by. */
export function rankingName({ rankedBy, figure }: Ranking): string {
  if (rankedBy === 'time' || figure === 'survival') return texts.stats.time;
  if (figure === undefined || figure === 'lines') return texts.stats[figure ?? 'score'];
  const shown = allModes()
    .flatMap(({ figure: own, systems }) => (own === figure ? systems : []))
    .find(({ rule, stats }) => rule && figure in stats);
  const label = shown?.stats[figure].label;
  return label && typeof label !== 'function' ? say(label) : figure;
}
