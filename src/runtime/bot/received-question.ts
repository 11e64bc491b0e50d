import type { Move } from '../../bot/situation';
import { useOwn } from '../../pieces/catalogue';
import type { ResolvedRuleset } from '../../rulesets/resolved-ruleset';
import { loadSandboxFor } from '../../rulesets/scripts/fetch-sandbox';
import { catalogueWith, ownOf } from '../../rulesets/scripts/loaded';
import { tune } from '../replay/playback';
import { answer, type SentQuestion } from './own-mind';

/** The rules that were last asked about, so that their copy of the game serves again. */
let last: { text: string; rules: ResolvedRuleset } | null = null;

export async function answerReceived({ position, ...question }: SentQuestion): Promise<Move[]> {
  if (!position) return answer(question);
  const text = JSON.stringify(position.rules);
  if (last?.text !== text) {
    const { well, systems, scripts } = position.rules;
    await loadSandboxFor(position.rules);
    const own = ownOf(scripts);
    useOwn(own);
    last = { text, rules: { well, own, systems: tune(systems, catalogueWith(scripts)) } };
  }
  return answer({ ...question, position: { ...position, rules: last.rules } });
}
