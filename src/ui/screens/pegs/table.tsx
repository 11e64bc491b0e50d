import { ShotEnded } from '../../../components/pegs/events';
import { eventsOf } from '../../../engine/event';
import type { PegReplay } from '../../../formats/replay';
import { pegGameAtStart } from '../../../game/pegs/peg-game';
import type { Run } from '../../../game/run';
import { loadPhysics } from '../../../physics/rapier';
import { PegStage } from '../../stage/peg-stage';
import { once } from '../../state/once';
import type { Table } from '../../state/table';
import { PegArena } from './peg-arena';
import '../../styles/pegs.css';

/** A shot that lights this many pegs is marked on the timeline as one line is. */
const HITS_PER_LINE = 4;

const games = new Map<string, Run>();

/** A physics world is freed only by hand. This keeps one game for each use, and frees the one before. */
export function inUse<G extends Run>(use: 'play' | 'bench', game: G): G {
  games.get(use)?.dispose();
  games.set(use, game);
  return game;
}

export const loadPegTable = once(async (): Promise<Table & { stage: PegStage }> => {
  const [stage] = await Promise.all([PegStage.create(), loadPhysics()]);
  return {
    stage,
    Arena: (props) => <PegArena {...props} stage={stage} />,
    // Of the two turns, the one that a gamepad has on A fires.
    actions: {
      left: 'aim-left',
      right: 'aim-right',
      'hard-drop': 'fire',
      'rotate-ccw': 'fire',
      hold: 'switch',
      'rotate-cw': 'switch',
    },
    milestones: {
      ends: ShotEnded.name,
      begins: ShotEnded.name,
      linesOf: (event) => Math.ceil((eventsOf([event], ShotEnded).at(0)?.hits ?? 0) / HITS_PER_LINE),
    },
    gameAtStart: (replay) => pegGameAtStart(replay as PegReplay),
    putInPlay: (game) => void inUse('play', game),
  };
});
