import type { PegLevel } from '../../../formats/level/peg-level';
import { pegTexts } from '../../../locales/en/pegs';
import { reasonOf } from '../../../locales/reason';
import { REMOVALS } from '../../../modes/pegs/pegs';
import { PEG_SYSTEMS } from '../../../rulesets/peg-catalogue';
import { createLivePegGame } from '../../../runtime/pegs/peg-game';
import {
  earlierPegLevels,
  pegLevelOf,
  pegObstaclesOf,
  shippedPegLevels,
  type PegObstacle,
} from '../../../runtime/pegs/peg-levels';
import { entriesOf, systemsOfLevel, usableEntries } from '../../../runtime/pegs/peg-systems';
import type { GameLevels } from '../../levels/game-levels';
import { PegPreview } from './item-art';
import { usePegEditor } from './peg-editor';
import './peg-editor.css';

function describe(obstacle: PegObstacle): string {
  if ('item' in obstacle) return pegTexts.misplaced[obstacle.kind];
  if ('most' in obstacle) return pegTexts.unreachable(obstacle.most);
  return 'name' in obstacle ? pegTexts.lacks(obstacle.name) : pegTexts.obstacles[obstacle.kind];
}

export const pegLevels: GameLevels<PegLevel> = {
  game: 'pegs',
  shipped: shippedPegLevels(),
  earlier: earlierPegLevels(),
  blank: pegLevelOf({}),
  Preview: PegPreview,
  useEditor: usePegEditor,
  describeGoal: ({ goal }) => pegTexts.goals[goal.kind as keyof typeof pegTexts.goals](goal),
  describeSupply: ({ ammo }) => pegTexts.supply(ammo.grey, ammo.spooky),
  obstaclesOf(level) {
    try {
      return pegObstaclesOf(level).map(describe);
    } catch (error) {
      return [reasonOf(error)];
    }
  },
  // The seed is fixed, so that the same shots always do the same.
  createGame: (level) => createLivePegGame(level, 1),
  systems: {
    catalogue: PEG_SYSTEMS,
    usable: (level) => ({ ...level, systems: level.systems && usableEntries(level.systems) }),
    entriesOf,
    withEntries(level, systems) {
      const goesInTurn = systems?.some(({ name, off }) => name === REMOVALS['in-turn'] && !off);
      return { ...level, systems, ...(systems && { removal: goesInTurn ? 'in-turn' : 'together' }) };
    },
    systemsOf: systemsOfLevel,
    listFieldsOf: ({ systems, removal }) => ({ systems, removal }),
  },
};
