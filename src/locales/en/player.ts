import { inEnglish, type Words } from '../../engine/presentation/words';

const PAD_BUTTONS = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,D-pad ↑,D-pad ↓,D-pad ←,D-pad →,Home'.split(',');
const PAD_AXES = ['Stick ←', 'Stick →', 'Stick ↑', 'Stick ↓', 'R stick ←', 'R stick →', 'R stick ↑', 'R stick ↓'];

// Its type is what a translation must match.
export const playerEnglish = {
  /** What a system has declared. */
  say: (words: Words) => inEnglish(words),
  commands: {
    move: 'Move',
    pause: 'Pause',
    restart: 'Restart',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    mute: 'Mute',
  },
  practice: {
    title: 'Practice',
    holdFirst: 'Hold first.',
    spinIn: 'Spin it in.',
    fault: (presses: number, fewest: number) =>
      fewest > 0
        ? `${presses} ${presses === 1 ? 'key' : 'keys'}, where ${fewest} would do:`
        : 'It only needed the drop:',
    held: (key: string) => `Hold ${key}`,
  },
  game: {
    well: 'The well',
    next: 'Next',
    piece: (letter: string) => `${letter} piece`,
    over: 'Game over',
    finished: 'Finished',
    incoming: 'Incoming garbage',
    winner: 'Winner',
    waiting: 'Your next move goes on from here.',
  },
  gestures: {
    move: 'Drag sideways',
    'rotate-cw': 'Tap',
    'rotate-ccw': 'Tap the left third',
    'soft-drop': 'Drag down',
    'hard-drop': 'Flick down',
    hold: 'Flick up',
  },
  touchButtonsHelp:
    'Buttons appear beside or below the well. Hold an arrow to repeat; use as many fingers as you like.',
  ownButton: 'Tap its button',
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
  match: {
    you: 'You',
    bot: (level: number) => `Bot ${level}`,
    player: (number: number) => `Player ${number}`,
    draw: 'Draw',
    team: (name: string) => `Team ${name}`,
    handicap: (steps: number) => `Handicap ${steps}`,
    target: 'Your target',
    attacker: 'Aims at you',
    aimsAt: (name: string) => `Target: ${name}`,
    standing: (name: string, wins: number, needed: number) => `${name}: ${wins} of ${needed} rounds`,
    ways: { last: 'Last one standing', goal: 'First to the goal', score: 'Highest score when time is up' },
    firstTo: (rounds: number) => (rounds === 1 ? 'One round' : `First to ${rounds} rounds`),
    table: (name: string) => `${name} attack`,
    tables: { charging: 'Charging', chaining: 'Chaining', classic: 'Classic', modern: 'Modern' },
  },
  pegHud: {
    board: 'The board',
    balls: 'Balls',
    ammo: { grey: 'Grey', spooky: 'Spooky' },
    byMouse: 'Point to aim, and click to fire.',
    byTouch: 'Drag to aim, and let go to fire.',
  },
  cover: { start: 'Play', resume: 'Resume', again: 'Play again' },
};

export type PlayerTexts = typeof playerEnglish;
