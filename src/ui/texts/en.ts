import type { Spin } from '../../rules/spins';
import { formatDecimal, formatNumber } from './format';
import { settingsTexts } from './en-settings';

export const counted = (count: number, one: string): string => `${formatNumber(count)} ${one}${count === 1 ? '' : 's'}`;

const CLEARS = ['', 'Single', 'Double', 'Triple', 'Quad'];
const SPINS = { none: '', mini: 'T-spin mini', full: 'T-spin' };

/** In the order of the menu. A mode that is not here shows its own name and description. */
const MODES: Readonly<Partial<Record<string, { name: string; brief: string; goal: string }>>> = {
  classic: {
    name: 'Classic',
    brief: 'The plain game',
    goal: 'Fill rows to clear them. More rows at once score more, and the score sets the speed. Keep the stack below the top.',
  },
  marathon: {
    name: 'Marathon',
    brief: 'Endless',
    goal: 'Last as long as you can, a level faster every 10 lines. Quads, T-spins and combos score the most.',
  },
  sprint: {
    name: 'Sprint',
    brief: '40 lines',
    goal: 'Clear 40 lines as fast as you can. Every 10 lines you see the gap to your best.',
  },
  ultra: {
    name: 'Ultra',
    brief: 'Two minutes',
    goal: 'Score all you can in two minutes. Chain quads and T-spins back to back for half as much again.',
  },
  dig: {
    name: 'Dig',
    brief: '18 rows down',
    goal: 'Dig through 18 rows of grey garbage as fast as you can. Each row has one hole.',
  },
  zen: {
    name: 'Zen',
    brief: 'No pressure',
    goal: 'No end, no speed-up and no ranking. If the stack tops out, the well empties and you play on.',
  },
};

/** Every text that the player reads. */
export const texts = {
  menu: {
    play: 'Play',
    loading: 'Loading…',
    leaderboards: 'Leaderboards',
    history: 'History',
    continue: 'Continue',
    standing: (time: string, lines: number) => `${time} in, ${counted(lines, 'line')}`,
    howTo: 'How to play',
    unranked: 'Not ranked',
    workbench: 'Workbench',
    tuned: 'Ruleset',
    tunedGoal: 'A ruleset from the Workbench. Open it there to see its systems.',
    best: (best: string) => `Best ${best}`,
    noBest: 'No record yet',
  },
  modes: MODES,
  ...settingsTexts,
  drops: { both: 'Both', hard: 'Hard only', soft: 'Soft only' },
  colorBy: { record: 'By record', piece: 'By piece' },
  colorByHelp: 'Red to green as you near your best',
  on: 'On',
  off: 'Off',
  style: {
    drops: { both: 'Hard and soft drop', hard: 'Hard drop only', soft: 'Soft drop only' },
    preview: (isOn: boolean) => (isOn ? 'preview on' : 'preview off'),
    startLevel: (level: number) => `from level ${level}`,
  },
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
  },
  practice: {
    title: 'Practice',
    trainerHelp: 'In Practice and Zen, a fault takes the piece back',
    fault: (presses: number, fewest: number) =>
      fewest > 0 ? `${presses} keys, where ${fewest} would do:` : 'It only needed the drop:',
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
    split: (lines: number) => `At ${lines} lines`,
  },
  game: {
    well: 'The well',
    next: 'Next',
    piece: (letter: string) => `${letter} piece`,
    levelUp: (level: number) => `Level ${level}`,
    over: 'Game over',
    finished: 'Finished',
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
  summary: {
    title: 'This game',
    pieces: 'Pieces',
    keysPerPiece: 'Keys/piece',
    clears: 'Clears',
    noClears: 'None this time.',
    backToBacks: 'Back-to-back',
    longestCombo: 'Longest combo',
    pace: { score: 'Pace: score', lines: 'Pace: lines', garbage: 'Pace: rows dug' },
    bestBefore: 'Best before it',
  },
  meter: {
    label: 'Record',
    none: 'None yet',
    bands: ['Up to half', 'Past half', 'Closing in', 'New record'],
    share: (percent: number) => `${formatNumber(percent)}% of your best`,
  },
  pause: {
    title: 'Paused',
    resume: 'Resume',
    finish: 'Finish and see the result',
    reasons: {
      player: '',
      away: 'You left the window.',
      stall: 'The browser stalled, so the game waited.',
      gamepad: 'The gamepad was unplugged.',
      continued: 'Your game is as you left it.',
      lost: 'This is practice, so you can take the last piece back.',
      picture: 'The graphics were interrupted. Your game is safe.',
    },
  },
  nameEntry: {
    record: 'New record!',
    place: (place: number) => `You took ${['1st', '2nd', '3rd', '4th', '5th'][place - 1]} place`,
    name: 'Your name',
    limit: (characters: number) => `Up to ${characters} characters`,
    save: 'Save',
    skip: 'Skip',
    defaultName: 'Player',
  },
  leaderboard: {
    title: 'Leaderboard',
    result: 'Result',
    place: 'Place',
    name: 'Name',
    date: 'Date',
    fresh: 'New',
    playAgain: 'Play again',
    yourScore: 'Your score',
    yourTime: 'Your time',
    noFinish: 'No finish',
    slowerBy: (ms: number) => `${formatDecimal(ms / 1000, 3)} s slower than fifth place.`,
    missedBy: (points: number) => `${counted(points, 'point')} short of fifth place.`,
    tied: 'A tie with fifth place, which the older entry keeps.',
    unranked: {
      'no-points': 'Clear a line to get on the board.',
      unfinished: 'Only a game that reaches its goal is ranked.',
      'no-leaderboard': 'This mode is not ranked.',
      practice: 'Practice is not ranked.',
      edited: 'This game was changed while it ran, so it is not ranked.',
    },
  },
  toMenu: 'Menu',
  back: 'Back',
  cancel: 'Cancel',
  watch: 'Watch',
  catchingUp: 'Loading the game',
  continuedAsPractice: (reason: string) => `${reason} It goes on as practice.`,
  questions: {
    discard: {
      title: 'Discard this game?',
      text: 'It is not finished, and can’t be continued afterwards.',
      yes: 'Discard',
    },
  },
  steering: { move: 'move', change: 'change', choose: 'choose' },
  dismiss: 'Dismiss',
  storage: {
    refused: "Cellfall can't save here: the browser refused storage. Scores and settings last until this page closes.",
    full: "Cellfall can't save: the browser's storage is full. New scores and settings last until this page closes.",
    newer: "Cellfall can't save: the saves here are from a newer version, and were left untouched. Reload to get it.",
  },
  /** What a record of each store is called, given its name. */
  records: {
    scores: () => 'A saved score',
    games: () => 'A game in the history',
    replays: () => 'A saved replay',
    unfinished: () => 'An unfinished game',
    setAside: () => 'A record',
    rulesets: (name: string) => `The saved ruleset “${name}”`,
    settings: (name: string) => `The saved setting “${name}”`,
  },
  setAside: (what: string) => `${what} was damaged, and has been set aside. The rest has loaded.`,
  leftUntouched: (what: string, reason: string) => `${what} could not be opened, and was left as it is. ${reason}`,
  editNotUsed: (reason: string) => `Your edit is not in use yet. ${reason}`,
  cannotStart: (reason: string) => `The game could not start. ${reason}`,
  cannotLoad: (reason: string) =>
    `Part of the game could not load. Check the connection and reload the page. (${reason})`,
};
