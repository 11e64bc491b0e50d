import type { JSX } from 'preact';
import type { RuleBody } from '../../../../rulesets/rule/rule';
import type { Vocabulary } from '../../../../rulesets/rule/vocabulary';
import type { WorkbenchSession } from '../workbench-session';
import { reportOf } from './rule-words';

interface RuleReportProps {
  readonly session: WorkbenchSession;
  readonly name: string;
  readonly rule: RuleBody;
  readonly vocabulary: Vocabulary;
}

/** What a rule has done in the running game. Its row flashes each time that it fires. */
export function RuleReport({ session, name, rule, vocabulary }: RuleReportProps): JSX.Element | null {
  const state = session.instruments.value.rules.get(name);
  if (!state) return null;
  return (
    <p class="rule-report">
      {/* A new key makes a new element, which starts the animation again. */}
      {state.fired > 0 && <i key={state.fired} class="flash" />}
      {reportOf(rule, state, vocabulary)}
    </p>
  );
}
