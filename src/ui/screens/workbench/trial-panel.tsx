import type { JSX } from 'preact';
import { canonicalJson } from '../../../engine/digest';
import type { RulesetFile } from '../../../formats/ruleset/ruleset-file';
import { say } from '../../../locales/chosen-language';
import { texts } from '../../../locales/en/core';
import { workbenchTexts } from '../../../locales/en/workbench';
import { formatNumber, formatTime } from '../../../locales/format';
import { wordStat } from '../../../player/hud/stats';
import {
  balanceOf,
  figuresIn,
  isNeverWon,
  spreadOf,
  TRIAL_BOT,
  TRIAL_PARAMS,
  valuesOf,
  type PlayedGame,
  type Trial,
} from '../../../runtime/blocks/simulate';
import { suitsFastSearch } from '../../../runtime/bot/fast-rules';
import { modeOf } from '../../../runtime/lists/ruleset-mode';
import { wordsFor } from '../../play/mode-words';
import { modeOrFirst } from '../../stores/modes';
import { siteHost } from '../../stores/player-host';
import { Button } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { NumberField } from '../../widgets/number-field';
import { Warning } from '../../widgets/refusal';
import { draft } from './draft';
import { baseName, rulesetNamed } from './toolbar';
import { gamesOf, startTrial, stopTrial, trialSettings, trialState, type TrialState } from './trial';

export function TrialPanel(): JSX.Element {
  const words = workbenchTexts.trial;
  const state = trialState.value;
  const chosen = trialSettings.value;
  const fields = [
    ['pace', words.pace, say(TRIAL_PARAMS.pace.description ?? '')],
    ['capSeconds', words.cap, words.capHelp],
  ] as const;
  return (
    <>
      <p class="note">{words.about(gamesOf(chosen), baseName())}</p>
      <Choice
        label={words.player}
        help={suitsFastSearch(modeOf(draft.value).resolved) ? undefined : words.playerHelp}
        options={[
          [false, words.autoplayer],
          [true, words.bot],
        ]}
        value={chosen.bot !== undefined}
        onChange={(isByBot) => (trialSettings.value = { ...chosen, bot: isByBot ? TRIAL_BOT : undefined })}
      />
      {fields.map(([name, label, help]) => (
        <NumberField
          key={name}
          label={label}
          help={help}
          param={TRIAL_PARAMS[name]}
          value={chosen[name]}
          onChange={(value) => (trialSettings.value = { ...chosen, [name]: value })}
        />
      ))}
      <Button
        label={state?.isRunning ? words.cancel : words.start(gamesOf(chosen))}
        isPrimary={!state?.isRunning}
        onPress={() => (state?.isRunning ? stopTrial() : startTrial(draft.value, rulesetNamed(draft.value.base)))}
      />
      {state && (
        <label class="progress note">
          {words.progress} <progress max={gamesOf(state.trial)} value={state.rounds.length} /> {state.rounds.length}
        </label>
      )}
      <Warning text={state?.failure} />
      {state && state.rounds.length > 0 && <Results state={state} />}
    </>
  );
}

function Results({ state: { file, trial, rounds } }: { state: TrialState }): JSX.Element {
  const words = workbenchTexts.trial;
  const subjects = [words.tuned, wordsFor(modeOrFirst(file.base)).name].map((name, index) => ({
    name,
    games: rounds.map((round) => round[index]),
  }));
  const rowsOf = (read: (games: PlayedGame[]) => number[]): StripsProps['rows'] =>
    subjects.map(({ name, games }) => ({ name, values: read(games) })).filter(({ values }) => values.length > 0);
  const usual = (field: 'timeMs' | 'score' | 'lines'): StripsProps['rows'] =>
    rowsOf((games) => games.map((game) => game[field]));
  const keyOf = (ruleset: RulesetFile, how: Trial): string =>
    canonicalJson([modeOf(ruleset).edition, ruleset.base, how]);
  return (
    <>
      {keyOf(file, trial) !== keyOf(draft.value, trialSettings.value) && <p class="caution">{words.stale}</p>}
      {trial.bot && isNeverWon(modeOf(file), subjects[0].games) ? (
        <p class="caution">{words.neverWon}</p>
      ) : (
        subjects[0].games.every(({ status }) => status === 'playing') && <p class="note">{words.allCapped}</p>
      )}
      {figuresIn(rounds.flat()).map((figure) => (
        <Strips
          title={say(figure.label)}
          rows={rowsOf((games) => valuesOf(games, figure.name))}
          format={(value) => wordStat(siteHost, { ...figure, value }).value}
        />
      ))}
      <Strips title={words.survival} rows={usual('timeMs')} format={(ms) => formatTime(ms, 0)} />
      <Strips title={texts.stats.score} rows={usual('score')} format={formatNumber} />
      <Strips title={texts.stats.lines} rows={usual('lines')} format={formatNumber} />
      {subjects.map(({ name, games }) => {
        const { won, lost, capped } = balanceOf(games);
        return (
          <p class="datum">
            <strong>{name}</strong> {words.endings(won, lost, capped)}
          </p>
        );
      })}
    </>
  );
}

interface StripsProps {
  readonly title: string;
  /** For the ruleset and for its base mode, the figure of each game. */
  readonly rows: readonly { readonly name: string; readonly values: readonly number[] }[];
  readonly format: (value: number) => string;
}

/** A dot for each game on one scale, and a line at each median. */
function Strips({ title, rows, format }: StripsProps): JSX.Element {
  const all = rows.flatMap(({ values }) => values);
  const [bottom, top] = [Math.min(0, ...all), Math.max(1, ...all)];
  const at = (value: number): string => `${((value - bottom) / (top - bottom)) * 100}%`;
  return (
    <figure class="strips" aria-label={title}>
      <figcaption class="caption">{title}</figcaption>
      {rows.map(({ name, values }) => {
        const { median } = spreadOf(values);
        return (
          <div class="strip">
            <p class="axis">
              <span>{name}</span> <span>{workbenchTexts.trial.median(format(median))}</span>
            </p>
            <svg aria-hidden="true">
              {values.map((value, index) => (
                // Spread up and down, so that equal games don't hide each other.
                <circle cx={at(value)} cy={`${15 + ((index * 43) % 71)}%`} r="2.5" />
              ))}
              <line x1={at(median)} x2={at(median)} y1="0" y2="100%" />
            </svg>
          </div>
        );
      })}
      <p class="axis">
        <span>{format(bottom)}</span> <span>{format(top)}</span>
      </p>
    </figure>
  );
}
