import type { Spin } from '../../rules/spins';
import type { NumberFormats } from './number-formats';

const CLEARS = ['', 'Single', 'Double', 'Triple', 'Quad'];
const SPINS = { none: '', mini: 'T-spin mini', full: 'T-spin' };
const PAD_BUTTONS = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,D-pad ↑,D-pad ↓,D-pad ←,D-pad →,Home'.split(',');
const PAD_AXES = ['Stick ←', 'Stick →', 'Stick ↑', 'Stick ↓', 'R stick ←', 'R stick →', 'R stick ↑', 'R stick ↓'];

// The table's type is what a translation must match, so it is inferred.
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export const playerEnglish = (format: NumberFormats) => ({
  commands: {
    move: 'Move',
    left: 'Move left',
    right: 'Move right',
    'rotate-cw': 'Turn clockwise',
    'rotate-ccw': 'Turn anticlockwise',
    'rotate-180': 'Half turn',
    'soft-drop': 'Soft drop',
    'hard-drop': 'Hard drop',
    hold: 'Hold',
    pause: 'Pause',
    restart: 'Restart',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    mute: 'Mute',
  },
  practice: {
    title: 'Practice',
    fault: (presses: number, fewest: number) =>
      fewest > 0
        ? `${presses} ${presses === 1 ? 'key' : 'keys'}, where ${fewest} would do:`
        : 'It only needed the drop:',
    held: (key: string) => `Hold ${key}`,
  },
  stats: {
    score: 'Score',
    best: 'Best',
    level: 'Level',
    lines: 'Lines',
    time: 'Time',
    timeLeft: 'Time left',
    linesLeft: 'Lines left',
    garbageLeft: 'Rows left',
    pieceRate: 'Pieces/s',
    faults: 'Faults',
    targets: 'Targets',
    piecesLeft: 'Pieces',
    scoreOf: (goal: number) => `Score / ${format.number(goal)}`,
    split: (lines: number) => `At ${lines} lines`,
  },
  game: {
    well: 'The well',
    next: 'Next',
    piece: (letter: string) => `${letter} piece`,
    levelUp: (level: number) => `Level ${format.number(level)}`,
    record: 'New record!',
    over: 'Game over',
    finished: 'Finished',
    waiting: 'Your next move goes on from here.',
    timeUp: 'Time’s up',
    backToBack: (count: number) => (count > 1 ? `Back-to-back ×${count}` : 'Back-to-back'),
    combo: (count: number) => `Combo ${count}`,
    perfectClear: 'Perfect clear',
  },
  clear(lines: number, spin: Spin): string {
    const name = CLEARS.at(lines) ?? `${lines} lines`;
    return spin === 'none' ? name : `${SPINS[spin]} ${name.toLowerCase()}`.trim();
  },
  gestures: {
    move: 'Drag sideways',
    'rotate-cw': 'Tap',
    'rotate-ccw': 'Tap the left third',
    'soft-drop': 'Drag down',
    'hard-drop': 'Flick down',
    hold: 'Flick up',
  },
  meter: {
    label: 'Record',
    none: 'None yet',
    bands: ['Up to half', 'Past half', 'Closing in', 'New record'],
    share: (percent: number) => `${format.number(percent)}% of your best`,
  },
  touchButtonsHelp:
    'Buttons appear beside or below the well. Hold an arrow to repeat; use as many fingers as you like.',
  unbound: 'Not bound',
  keyNames: {
    Escape: 'Esc',
    Space: 'Space',
    Control: 'Ctrl',
    left: (key: string) => `L ${key}`,
    right: (key: string) => `R ${key}`,
    numpad: (key: string) => `Num ${key}`,
  },
  padButton: (index: number) => PAD_BUTTONS.at(index) ?? `Button ${index}`,
  padAxis: (index: number, isPositive: boolean) =>
    PAD_AXES.at(index * 2 + Number(isPositive)) ?? `Axis ${index}${isPositive ? '+' : '−'}`,
  pegHud: {
    board: 'The board',
    balls: 'Balls',
    pegs: 'Pegs',
    ammo: { grey: 'Grey', spooky: 'Spooky' },
    commands: { aim: 'Aim', fire: 'Fire', switch: 'Switch ball' },
    byMouse: 'Point to aim, and click to fire.',
    byTouch: 'Drag to aim, and let go to fire.',
  },
  cover: { start: 'Play', resume: 'Resume', again: 'Play again' },
});

export type PlayerTexts = ReturnType<typeof playerEnglish>;
