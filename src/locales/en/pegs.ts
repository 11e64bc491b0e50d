import type { Goal } from '../../rulesets/goals';
import { inLanguage } from '../chosen-language';
import { counted, formatNumber } from '../format';
import { within } from './levels';

export const pegs = {
  shattered: 'Shattered stack',
  goals: {
    standard: (): string => 'Clear every peg.',
    'time-attack': (goal: Goal) => `Clear every peg ${within(goal)}.`,
    'beat-the-score': (goal: Goal) => `Score ${formatNumber(goal.score)} ${within(goal)}.`,
    dodge: (goal: Goal) => `Use every ball ${within(goal)}, and hit no peg.`,
  },
  supply: (grey: number, spooky: number) =>
    `You have ${counted(grey + spooky, 'ball')}${spooky > 0 ? `, ${spooky} of them spooky` : ''}.`,
  obstacles: { 'no-pegs': 'It has no pegs.', 'no-balls': 'It has no balls.' },
  unreachable: (most: number) => `The target score is out of reach: its pegs give ${formatNumber(most)}.`,
  lacks: (system: string) => `Its list of systems needs “${system}”.`,
  misplaced: {
    overlap: 'Some items overlap. The editor outlines them.',
    'off-board': 'An item is off the board.',
    'cannon-lane': 'An item is in the cannon’s lane.',
    'bucket-lane': 'An item is in the bucket’s lane.',
  },
  editor: {
    canvas: 'The board. The arrows move, and Space uses the tool.',
    tools: { place: 'Place', select: 'Select', erase: 'Erase' },
    kind: 'Kind',
    kinds: {
      blue: { name: 'Blue peg', does: 'It lights when it is hit.' },
      orange: { name: 'Orange peg', does: 'It lights when it is hit.' },
      zombie: { name: 'Zombie', does: 'It falls, and wakes others.' },
      'ka-boom': { name: 'Ka-Boom', does: 'It takes the pegs near it.' },
      confusion: { name: 'Confusion', does: 'It turns the board over.' },
      block: { name: 'Block', does: 'It deflects, and never lights.' },
    },
    sizes: { radius: 'Radius', width: 'Length', height: 'Thickness', angle: 'Angle' },
    snap: 'Snap to the grid',
    keys: 'The arrows move, and Space uses the tool. − and = resize, comma and full stop rotate, and Delete erases.',
    ammo: { grey: 'Grey balls', spooky: 'Spooky balls' },
    removal: 'Lit pegs go',
    removals: { together: 'All together', 'in-turn': 'One by one' },
    refusals: {
      overlap: (): string => 'It would overlap another item.',
      'off-board': (): string => 'It would leave the board.',
      'cannon-lane': (): string => 'That is the cannon’s lane.',
      'bucket-lane': (): string => 'That is the bucket’s lane.',
      'too-many': (most: number) => `A level has at most ${formatNumber(most)} items.`,
    },
  },
};

export const pegTexts = inLanguage('pegs', pegs);
