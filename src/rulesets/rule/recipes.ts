import type { Words } from '../../engine/presentation/words';
import type { Rule } from './rule';

/** One or more rules to start from in the Workbench. */
export interface Recipe {
  readonly title: Words;
  readonly rules: readonly Rule[];
}

export const RECIPES: readonly Recipe[] = [
  {
    title: 'From scratch',
    rules: [{ name: 'rule', when: 'lock', then: [{ do: 'points', amount: 100 }] }],
  },
  {
    title: 'Garbage comes',
    rules: [{ name: 'flood', when: 'lock', every: 10, then: [{ do: 'garbage', rows: 1 }] }],
  },
  {
    title: 'A way to lose',
    rules: [{ name: 'no-singles', when: 'clear', if: [{ value: 'cleared', is: '=', to: 1 }], then: [{ do: 'lose' }] }],
  },
  {
    title: 'Count, and win',
    rules: [
      {
        name: 'count-spins',
        when: 'clear',
        if: [
          { value: 'spin', is: '=', to: 'full' },
          { value: 'cleared', is: '=', to: 2 },
        ],
        then: [{ do: 'add', amount: 1, counter: 'spins' }],
      },
      { name: 'show-spins', when: 'spawn', then: [{ do: 'show', counter: 'spins', max: 3 }] },
      { name: 'goal', when: 'clear', if: [{ value: 'spins', is: '>=', to: 3 }], then: [{ do: 'win' }] },
    ],
  },
  {
    title: 'A power on a key',
    rules: [
      {
        name: 'dig',
        when: 'key',
        key: 'KeyB',
        if: [{ value: 'score', is: '>=', to: 200 }],
        then: [
          { do: 'points', amount: -200 },
          { do: 'clear', rows: 1 },
        ],
      },
    ],
  },
  {
    title: 'Faster and faster',
    rules: [{ name: 'hurry', when: 'time', seconds: 20, then: [{ do: 'adjust', param: 'speed.startLevel', by: 1 }] }],
  },
  {
    title: 'A board to start on',
    rules: [{ name: 'first-board', when: 'start', then: [{ do: 'board', rows: ['XXXX..XXXX', 'XXXX..XXXX'] }] }],
  },
  {
    title: 'Walls that refill',
    rules: [{ name: 'walls', when: 'spawn', then: [{ do: 'add-board', rows: Array<string>(12).fill('XXX....XXX') }] }],
  },
  {
    title: 'A course of stages',
    rules: [
      {
        name: 'course',
        when: 'start',
        then: [
          { do: 'board', rows: ['XXX....XXX'] },
          { do: 'wait', amount: 1, unit: 'lines' },
          { do: 'board', rows: ['XXXX..XXXX', 'XXXX..XXXX'] },
          { do: 'wait', amount: 2, unit: 'lines' },
          { do: 'win' },
        ],
      },
    ],
  },
  {
    title: 'Keep the best',
    rules: [
      {
        name: 'best',
        when: 'clear',
        then: [
          { do: 'greatest', counter: 'best combo', of: 'combo' },
          { do: 'show', counter: 'best combo' },
        ],
      },
    ],
  },
];
