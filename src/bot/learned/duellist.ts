// The bot that meets other programs. It can't see the garbage on its way, so it has learned what each stack risks.
import { TUNED } from '../evaluate';
import { PROTOCOL_WELL } from '../protocol';
import { search, type Effort, type Outlook, type Plan, type SecondOpinion } from '../search';
import { entryPose, gridOfSituation, type Situation } from '../situation';
import { fillInputs } from './features';
import { Inputs, Network } from './network';
import thousandths from './weights.json';

/** `npm run learn` writes its weights. */
export const LEARNED = new Network(Float32Array.from(thousandths, (weight) => weight / 1000));

/** The lines of attack that it would give up not to top out. */
const FEAR = 80;

/** The weighted features only sift, so they must let through the small clears that make a combo, and the moves that dig. */
const SIEVE = {
  ...TUNED.building,
  ...{ single: -120, double: -150, triple: -200, mini: -100, wastedT: -100 },
  ...{ height: -25, lid: -25, wellDepth: 40 },
};
/** A line of attack, in their units. */
const ATTACK_WORTH = 200;

export interface Footing extends Outlook {
  readonly rows: readonly number[];
}

/** The protocol can tell neither the table nor the garbage that is coming, and promises no half turn. */
export function situationAt(
  { rows, spare, clears, hardClears }: Footing,
  [first, ...next]: readonly number[],
): Situation {
  const well = PROTOCOL_WELL;
  const grid = gridOfSituation({ well, rows });
  return {
    well,
    mobility: { turns: [1, 3], tucks: true, sinks: false, spinners: 'T' },
    aim: 'attack',
    table: 'classic',
    rows: [...grid.rows],
    piece: entryPose(grid, well, first),
    next,
    hold: spare ?? null,
    canHold: true,
    clears,
    hardClears,
    pending: 0,
  };
}

const inputs = new Inputs();

/** Best first. */
export function duelPlans(situation: Situation, effort: Effort, network = LEARNED): Plan[] {
  const judge: SecondOpinion['judge'] = (stack, outlook, coming, sent) => {
    fillInputs(stack, outlook, coming, inputs);
    const { attack, risk } = network.read(inputs);
    return (sent + attack - FEAR * risk) * ATTACK_WORTH;
  };
  return search(situation, { ...effort, secondOpinion: { shortlist: 8, caution: 0.2, judge } }, SIEVE);
}
