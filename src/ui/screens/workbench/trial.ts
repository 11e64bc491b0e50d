import { signal } from '@preact/signals';
import type { RulesetFile } from '../../../formats/ruleset-file';
import { TRIAL_PARAMS, type PlayedGame, type Trial } from '../../../game/simulate';
import { workbenchTexts } from '../../i18n/workbench-texts';
import type { TrialOrder, TrialReport } from './trial-worker';

export const TRIAL_GAMES = 100;

export interface TrialState {
  readonly file: RulesetFile;
  readonly trial: Trial;
  /** Each round is a game of the ruleset and one of its base mode. */
  readonly rounds: readonly (readonly PlayedGame[])[];
  readonly isRunning: boolean;
  readonly failure?: string;
}

export const trialSettings = signal<Trial>({
  pace: TRIAL_PARAMS.pace.default,
  capSeconds: TRIAL_PARAMS.capSeconds.default,
});
export const trialState = signal<TrialState | null>(null);

let worker: Worker | null = null;

/** What has been played so far stays. */
export function stopTrial(failure?: string): void {
  if (!worker) return;
  worker.onmessage = null;
  worker.terminate();
  worker = null;
  trialState.value &&= { ...trialState.value, isRunning: false, failure };
}

export function startTrial(file: RulesetFile, base: RulesetFile): void {
  stopTrial();
  let state: TrialState = (trialState.value = { file, trial: trialSettings.value, rounds: [], isRunning: true });
  worker = new Worker(new URL('./trial-worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => stopTrial(workbenchTexts.trial.failed);
  worker.onmessage = ({ data }: MessageEvent<TrialReport>) => {
    if (data === 'ready')
      worker?.postMessage({ files: [file, base], games: TRIAL_GAMES, trial: state.trial } satisfies TrialOrder);
    else if ('failure' in data) stopTrial(data.failure);
    else trialState.value = state = { ...state, rounds: [...state.rounds, data.round] };
    if (state.rounds.length === TRIAL_GAMES) stopTrial();
  };
}
