// The options that the game's own modes offer in the menu.
import type { Mode, ModeOption } from './mode';

export const START_LEVEL: ModeOption = {
  label: 'Starting level',
  help: 'Each has its own top five',
  describe: (level) => ({ phrase: 'from level {0}', facts: [String(level)] }),
};

const DROPS = { both: 'Hard and soft drop', hard: 'Hard drop only', soft: 'Soft drop only' };

export const CLASSIC_STYLES: Mode['options'] = {
  drops: {
    label: 'Dropping',
    choices: [
      ['both', 'Both'],
      ['hard', 'Hard only'],
      ['soft', 'Soft only'],
    ],
    describe: (drops) => DROPS[drops as keyof typeof DROPS],
  },
  previews: {
    label: 'Next piece',
    choices: [
      [1, 'On'],
      [0, 'Off'],
    ],
    describe: (previews) => (previews === 0 ? 'preview off' : 'preview on'),
  },
};
