import { ShotEnded } from '../../../components/pegs/events';
import { eventsOf } from '../../../engine/event';
import type { PegReplay } from '../../../formats/replay/replay';
import { loadPhysics } from '../../../physics/rapier';
import { createPegDisplay } from '../../../player/peg-display';
import { PEG_SYSTEMS } from '../../../rulesets/peg-catalogue';
import { pegGameAtStart } from '../../../runtime/pegs/peg-game';
import type { GameLevels } from '../../levels/game-levels';
import { styleNamed } from '../../play/filing';
import type { GameAdapter } from '../../play/game-adapter';
import { appearance } from '../../stores/appearance';
import { showFileProblems } from '../../stores/code-edition';

/** A shot that lights this many pegs is marked on the timeline as one line is. */
const HITS_PER_LINE = 4;

showFileProblems(PEG_SYSTEMS);

/** Pegs. */
export async function createAdapter(): Promise<GameAdapter> {
  const [display] = await Promise.all([createPegDisplay(appearance), loadPhysics()]);
  return {
    display,
    steps: 'shots',
    milestones: {
      ends: ShotEnded.name,
      begins: ShotEnded.name,
      linesOf: (event) => Math.ceil((eventsOf([event], ShotEnded).at(0)?.hits ?? 0) / HITS_PER_LINE),
    },
    countdownMs: 0,
    hasCoach: false,
    open: (replay) =>
      Promise.resolve({
        game: pegGameAtStart(replay as PegReplay),
        style: styleNamed(replay.mode),
        leaderboard: { key: replay.mode, rankedBy: 'time' },
      }),
    // A physics world is freed only by hand.
    retire: (game) => game.dispose(),
    // It is only ever given levels of its own game.
    loadLevels: async () => (await import('./levels')).pegLevels as unknown as GameLevels,
  };
}
