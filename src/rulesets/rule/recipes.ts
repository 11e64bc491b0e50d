import type { Words } from '../../engine/presentation/words';
import type { Rule } from './rule';

/** One or more rules to start from in the Workbench. */
export interface Recipe {
  readonly title: Words;
  readonly rules: readonly Rule[];
}

export const RECIPES: readonly Recipe[] = [
  {
    title: { en: 'From scratch', fi: 'Alusta asti' },
    rules: [{ name: 'rule', when: 'lock', then: [{ do: 'points', amount: 100 }] }],
  },
  {
    title: { en: 'Garbage comes', fi: 'Roskaa tulee' },
    rules: [{ name: 'flood', when: 'lock', every: 10, then: [{ do: 'garbage', rows: 1 }] }],
  },
  {
    title: { en: 'A way to lose', fi: 'Tapa hävitä' },
    rules: [{ name: 'no-singles', when: 'clear', if: [{ value: 'cleared', is: '=', to: 1 }], then: [{ do: 'lose' }] }],
  },
  {
    title: { en: 'Count, and win', fi: 'Laske ja voita' },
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
    title: { en: 'A power on a key', fi: 'Voima näppäimeen' },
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
    title: { en: 'Faster and faster', fi: 'Yhä nopeammin' },
    rules: [{ name: 'hurry', when: 'time', seconds: 20, then: [{ do: 'adjust', param: 'speed.startLevel', by: 1 }] }],
  },
];
