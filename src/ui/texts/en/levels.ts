import type { Goal } from '../../../modes/support/goals';
import { formatNumber } from '../format';
import { counted } from './counted';

const within = ({ seconds }: Goal): string => `within ${counted(seconds, 'second')}`;
const TIME_UP = 'The time ran out.';

/** The texts of the picker, the editor and a level's result. */
export const levels = {
  titles: { blocks: 'Levels', pegs: 'Pegs' },
  goals: { standard: 'Standard', 'time-attack': 'Time attack', 'beat-the-score': 'Beat the score', dodge: 'Dodge' },
  tags: { own: 'Yours', guest: 'Shared', draft: 'Draft' },
  wonCount: (won: number, all: number) => `${won} of ${all} won`,
  untitled: 'Untitled',
  copyOf: (name: string) => `${name} (copy)`,
  notWon: 'Not won yet',
  notPlayable: 'This level can’t be played yet.',
  hasDraft: 'It has changes that are not saved. They are waiting in the editor.',
  new: 'New level',
  edit: 'Edit',
  editCopy: 'Edit a copy',
  duplicate: 'Duplicate',
  keep: 'Keep',
  rename: 'Rename',
  delete: 'Delete',
  deleted: (name: string) => `Deleted “${name}”.`,
  name: 'Name',
  save: 'Save',
  import: {
    title: 'Import',
    help: {
      blocks: 'Paste a level, its link, a fumen, or a board typed as rows of ten.',
      pegs: 'Paste a level or its link.',
    },
    page: 'Page',
    open: 'Open',
    file: 'Choose a file',
  },
  result: {
    won: 'You won!',
    lost: 'Not this time',
    retry: 'Retry',
    next: 'Next level',
    losses: {
      blocks: {
        touch: 'A piece touched a target.',
        targets: 'The targets ran out.',
        supply: 'The pieces ran out.',
        time: TIME_UP,
        other: 'The stack reached the top.',
      },
      pegs: {
        touch: 'A ball hit a peg.',
        targets: 'The pegs ran out.',
        supply: 'The balls ran out.',
        time: TIME_UP,
        other: '',
      },
    },
  },
  editor: {
    title: 'Editor',
    saved: 'Saved',
    draft: 'Kept as a draft',
    reset: 'Reset',
    test: 'Test',
    tool: 'Tool',
    tools: 'Tools',
    fields: 'The level',
    clear: 'Clear',
    hint: 'Hint',
    goal: 'Goal',
    seconds: 'Time limit',
    score: 'Target score',
    saveQuestion: (why: string) => ({ title: 'It can’t be played yet', text: why, yes: 'Save it anyway' }),
  },
  blocks: {
    goals: {
      standard: (): string => 'Clear every target.',
      'time-attack': (goal: Goal) => `Clear every target ${within(goal)}.`,
      'beat-the-score': (goal: Goal) => `Score ${formatNumber(goal.score)} ${within(goal)}.`,
      dodge: (goal: Goal) => `Place every piece ${within(goal)}, and touch no target.`,
    },
    supply: (count: number, hasRuleset: boolean) =>
      `You have ${counted(count, 'piece')}${hasRuleset ? ', under special rules' : ''}.`,
    obstacles: {
      'no-targets': 'It has no targets.',
      'blocked-spawn': 'Cells are in the way of the first piece.',
      'no-pieces': 'Its ruleset brings in no pieces.',
    },
    canvas: 'The board. The arrows move, and Space uses the tool.',
    square: (column: number, row: number, what: 'empty' | 'cell' | 'target') => `Column ${column}, row ${row}: ${what}`,
    tools: { paint: 'Paint', erase: 'Erase', target: 'Target', row: 'Row' },
    help: {
      paint: 'Paints cells. The right button erases.',
      erase: 'Takes cells away.',
      target: 'Makes cells targets, or plain again.',
      row: 'Fills a row, and leaves a hole where you point.',
    },
    keys: 'On the board, the arrows move and Space uses the tool.',
    colour: 'Colour',
    grey: 'Grey',
    paintsTargets: 'New cells are targets',
    shift: { left: 'Shift left', right: 'Shift right', up: 'Shift up', down: 'Shift down' },
    mirror: 'Mirror',
    markAll: 'Mark all',
    count: 'Pieces',
    queue: 'Queue',
    fromSeed: 'Random, or type TIO…',
    seed: 'Seed',
    ruleset: 'Rules',
    usualRules: 'As in Marathon',
  },
};
