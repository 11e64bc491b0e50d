import { signal } from '@preact/signals';
import type { RulesetFile } from '../../../formats/ruleset/ruleset-file';
import { workbenchTexts } from '../../../locales/en/workbench';
import { reasonOf } from '../../../locales/reason';
import { TRIAL_PARAMS, type PlayedGame, type Trial } from '../../../runtime/blocks/simulate';
import { connect } from '../../stores/threads';
import type { playRound } from './trial-worker';

/** The bot takes seconds over each. */
export const gamesOf = ({ bot }: Trial): number => (bot ? 10 : 100);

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
  worker.terminate();
  worker = null;
  trialState.value &&= { ...trialState.value, isRunning: false, failure };
}

export function startTrial(file: RulesetFile, base: RulesetFile): void {
  stopTrial();
  let state: TrialState = (trialState.value = { file, trial: trialSettings.value, rounds: [], isRunning: true });
  const own = (worker = new Worker(new URL('./trial-worker.ts', import.meta.url), { type: 'module' }));
  async function playAll(): Promise<void> {
    const play = await connect<typeof playRound>(own, workbenchTexts.trial.failed);
    for (let seed = 1; seed <= gamesOf(state.trial); seed++) {
      const round = await play([file, base], seed, state.trial);
      if (worker !== own) return;
      trialState.value = state = { ...state, rounds: [...state.rounds, round] };
    }
    stopTrial();
  }
  playAll().catch((error: unknown) => worker === own && stopTrial(reasonOf(error)));
}
