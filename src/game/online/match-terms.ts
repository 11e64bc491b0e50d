import { RESIGN_ACTION } from '../../components/versus';
import type { MatchTerms } from '../../formats/online/match-log';
import { recordedSystems } from '../../formats/replay';
import type { ResolvedRules } from '../../rulesets/resolved-rules';
import { findSystem, SYSTEMS } from '../../rulesets/system-catalogue';
import { createBlockGame, type BlockGame } from '../block-game';
import { tune } from '../replay/playback';

/** A match's rules as they are sent, with the system that a forfeit needs. */
export function termsOfRules({ well, systems }: ResolvedRules): Pick<MatchTerms, 'well' | 'systems'> {
  const resign = { system: findSystem(RESIGN_ACTION), params: {} };
  const others = systems.filter(({ system }) => system.name !== resign.system.name);
  return { well, systems: recordedSystems([resign, ...others]) };
}

/** Gives a function that makes a seat's game for a round. */
export function gameMakerOf(terms: MatchTerms): (seat: number, seed: number) => BlockGame {
  const { mode, well, players } = terms;
  const rules = { well, systems: tune(terms.systems, SYSTEMS, 'match') };
  return (seat, seed) => createBlockGame({ mode, seed, rules, handling: players[seat].handling });
}
