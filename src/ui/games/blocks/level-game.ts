import type { BlockLevel } from '../../../formats/level/block-level';
import type { Deal } from '../../../formats/saves/drill-record';
import { handlingOf } from '../../../formats/settings/settings';
import { createBlockGame, type BlockGame } from '../../../runtime/blocks/block-game';
import { optionsOfLevel } from '../../../runtime/blocks/level-options';
import { resolveOptions } from '../../../runtime/blocks/options';
import { rulesOfDeal } from '../../../runtime/solver/deal';
import { withPersonalTuning } from '../../play/game-setup';
import { settings } from '../../stores/saves';

/** With the player's handling and looks. */
export function gameOfLevel(level: BlockLevel, deal: Deal): BlockGame {
  const start = resolveOptions({ ...optionsOfLevel(level, deal.seed), handling: handlingOf(settings.peek()) });
  return createBlockGame({ ...start, rules: withPersonalTuning(rulesOfDeal(start.rules, deal), null) });
}
