import type { JSX } from 'preact';
import { canonicalJson } from '../../../engine/digest';
import type { RulesetFile } from '../../../formats/ruleset-file';
import { balanceOf, TRIAL_PARAMS, type PlayedGame, type Trial } from '../../../game/simulate';
import { modeOf } from '../../../game/tuning';
import { wordsFor } from '../../flows/mode-words';
import { say } from '../../i18n/declared';
import { formatNumber, formatTime } from '../../i18n/format';
import { texts } from '../../i18n/texts';
import { workbenchTexts } from '../../i18n/workbench-texts';
import { modeOrFirst } from '../../stores/modes';
import { Button } from '../../widgets/button';
import { NumberField } from '../../widgets/number-field';
import { draft } from './draft';
import { baseName, rulesetNamed } from './toolbar';
import { startTrial, stopTrial, TRIAL_GAMES, trialSettings, trialState, type TrialState } from './trial';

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
      <p class="note">{words.about(TRIAL_GAMES, baseName())}</p>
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
        label={state?.isRunning ? words.cancel : words.start(TRIAL_GAMES)}
        isPrimary={!state?.isRunning}
        onPress={() => (state?.isRunning ? stopTrial() : startTrial(draft.value, rulesetNamed(draft.value.base)))}
      />
      {state && (
        <label class="progress note">
          {words.progress} <progress max={TRIAL_GAMES} value={state.rounds.length} /> {state.rounds.length}
        </label>
      )}
      {state?.failure && (
        <p class="warning" role="alert">
          {state.failure}
        </p>
      )}
      {state && state.rounds.length > 0 && <Results state={state} />}
    </>
  );
}

interface Series {
  readonly name: string;
  readonly games: readonly PlayedGame[];
}

function Results({ state: { file, trial, rounds } }: { state: TrialState }): JSX.Element {
  const words = workbenchTexts.trial;
  const series = [words.tuned, wordsFor(modeOrFirst(file.base)).name].map((name, index) => ({
    name,
    games: rounds.map((round) => round[index]),
  }));
  const keyOf = (ruleset: RulesetFile, how: Trial): string =>
    canonicalJson([modeOf(ruleset).edition, ruleset.base, how]);
  return (
    <>
      {keyOf(file, trial) !== keyOf(draft.value, trialSettings.value) && <p class="caution">{words.stale}</p>}
      {series[0].games.every(({ status }) => status === 'playing') && <p class="note">{words.allCapped}</p>}
      <Strips title={words.survival} figure="timeMs" series={series} format={(ms) => formatTime(ms, 0)} />
      <Strips title={texts.stats.score} figure="score" series={series} format={(score) => formatNumber(score)} />
      {series.map(({ name, games }) => {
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
  readonly figure: 'timeMs' | 'score';
  readonly series: readonly Series[];
  readonly format: (value: number) => string;
}

/** A dot for each game on one scale, and a line at each median. */
function Strips({ title, figure, series, format }: StripsProps): JSX.Element {
  const top = Math.max(1, ...series.flatMap(({ games }) => games.map((game) => game[figure])));
  const at = (value: number): string => `${(value / top) * 100}%`;
  return (
    <figure class="strips" aria-label={title}>
      <figcaption class="caption">{title}</figcaption>
      {series.map(({ name, games }) => {
        const { median } = balanceOf(games)[figure];
        return (
          <div class="strip">
            <p class="axis">
              <span>{name}</span> <span>{workbenchTexts.trial.median(format(median))}</span>
            </p>
            <svg aria-hidden="true">
              {games.map((game, index) => (
                // Spread up and down, so that equal games don't hide each other.
                <circle cx={at(game[figure])} cy={`${15 + ((index * 43) % 71)}%`} r="2.5" />
              ))}
              <line x1={at(median)} x2={at(median)} y1="0" y2="100%" />
            </svg>
          </div>
        );
      })}
      <p class="axis">
        <small>{format(0)}</small> <small>{format(top)}</small>
      </p>
    </figure>
  );
}
