import { inLanguage } from '../chosen-language';
import { formatDecimal, formatNumber } from '../format';
import { rules } from './rules';

/** What each event tells, to follow "that". One that is not here goes by its name. */
const EVENTS = {
  PieceSpawned: 'a piece appears',
  PieceSteered: 'a key steers the piece',
  PieceLocked: 'a piece locks',
  LinesCleared: 'lines are cleared',
  SoftDropped: 'a piece is soft-dropped',
  HardDropped: 'a piece is hard-dropped',
  ToppedOut: 'the stack tops out',
};

/** What it means for the game that nothing sends an event. */
const WITHOUT = {
  SpinMade: 'Nothing recognises spins',
  PieceHeld: 'No piece can be held',
  PieceSpawned: 'No piece will appear',
  PieceSteered: 'No key will steer the piece',
  PieceLocked: 'No piece will ever lock',
  LinesCleared: 'Full rows will stay where they are',
  SoftDropped: 'Soft drop will do nothing',
  HardDropped: 'Hard drop will do nothing',
  ToppedOut: 'The stack can never top out',
};

/** What a system has without something that it needs, and with it too late. */
const NEEDS = {
  Grounded: {
    missing: 'Nothing tells it that the piece has landed, so only a hard drop will lock a piece.',
    late: 'it learns a tick late that the piece has landed',
  },
  Queue: {
    missing: 'Nothing deals pieces, so none will come once the queue is empty.',
    late: 'the first piece comes a tick late',
  },
  Target: {
    missing: 'Nothing makes targets, so the game is won at once.',
    late: 'it may find no targets, and end the game before new ones come',
  },
};

const LIST_WARNINGS = {
  'no-pieces': 'Nothing brings in pieces, so no new one will appear.',
  'no-picture': 'Nothing draws the game, so it will run unseen.',
  'no-keys': 'Nothing takes the keys, so the piece can’t be steered.',
  'no-end': 'Nothing acts when the stack tops out, so the game will stand still instead of ending.',
};

export const workbench = {
  title: 'Workbench',
  startFrom: 'Start from',
  modes: 'Modes',
  rulesets: 'Rulesets',
  drafts: 'Drafts',
  status: { saved: 'Saved in Solo', draft: 'Kept as a draft', notStored: 'Not stored. Download it to keep it.' },
  draftKept: 'What you had open is under Start from, among the drafts.',
  unsaved: (name: string) => `${name} (not saved)`,
  undo: 'Undo',
  reset: (base: string) => `Reset to ${base}`,
  systems: 'Systems',
  order: 'They run from the top. Drag, or press L and Alt+↑ ↓.',
  orderByTouch: 'They run from the top. Drag a grip, or use the arrows.',
  frameSystem: 'frame',
  runs: (name: string) => `Run ${name}`,
  moveUp: (name: string) => `Move ${name} up`,
  moveDown: (name: string) => `Move ${name} down`,
  remove: 'Remove',
  reads: 'Reads',
  emits: 'Sends',
  cost: (micros: number) => `${formatDecimal(micros, micros < 10 ? 2 : 0)} µs`,
  timings: 'Timings',
  costHelp: 'Its average time a tick, or a frame if it draws. Measuring adds about 0.1 µs a run.',
  add: 'Add a system',
  close: 'Close',
  rules,
  orderWarnings: {
    events: EVENTS,
    without: WITHOUT,
    needs: NEEDS,
    ofList: LIST_WARNINGS,
    sent: (event: string) => `${event} was sent`,
    unsent: (event: string) => `Nothing sends ${event}`,
    late: (what: string) => `it learns that ${what} only on the next tick, after the systems below it have acted`,
    early: (source: string, outcome: string) => `It runs before ${source}, so ${outcome}.`,
    notAfter: (other: string) => `It is made to run after ${other}, but runs before it.`,
    sharedAction: (other: string, action: string) => `${other} takes “${action}” too, and gets the presses first.`,
    inVain: (lack: string) => `${lack}, so it will wait for that in vain.`,
    supplier: (name: string) => `That is the job of ${name}.`,
  },
  game: 'The game. While it has the focus, your keys play.',
  keysPlay: 'Your keys play.',
  keysLeave: 'returns to editing.',
  keysEnter: 'or click the well to play.',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Restart',
  stepTick: '+ Tick',
  stepOne: { pieces: '+ Piece', shots: '+ Shot' },
  ofLevel: {
    slips: 'Some of the level’s list can’t be used, and is left out here. A change to the list drops it for good.',
    about: 'This list is part of the level in the editor.',
    reset: 'Reset the list',
  },
  speed: 'Speed',
  panel: 'Panel',
  panels: { inspect: 'Inspect', code: 'Code', well: 'Well', trial: 'Try 100×', share: 'Save, share' },
  cell: 'Cell',
  column: 'Column',
  row: 'Row',
  entity: (id: number) => `Entity ${id}`,
  noCell: 'No cell here. Click one in the well.',
  events: 'Latest events',
  noEvents: 'None yet.',
  wellRestarts: 'A change here restarts the game.',
  width: 'Width',
  height: 'Height',
  rotation: 'Turning',
  pieces: 'Pieces',
  drawing: {
    title: 'Draw a piece',
    square: (column: number, row: number) => `Column ${column}, row ${row}`,
    add: 'Add the piece',
    help: 'A piece can’t be empty: fill some squares.',
    remove: (letter: string) => `Remove piece ${letter}`,
    onlyOwn: 'Drawn only',
  },
  trial: {
    about: (games: number, base: string) =>
      `The autoplayer plays ${games} games of this ruleset, and the same ${games} of ${base}.`,
    pace: 'Pace',
    cap: 'Cap',
    capHelp: 'A game is stopped after this long.',
    start: (games: number) => `Try it ${games} times`,
    cancel: 'Cancel',
    progress: 'Games played',
    tuned: 'This ruleset',
    survival: 'Survival time',
    median: (value: string) => `median ${value}`,
    endings: (won: number, lost: number, capped: number) =>
      `${formatNumber(won)} won, ${formatNumber(lost)} lost, ${formatNumber(capped)} capped`,
    allCapped: 'Every game reached the cap. To see how long it lasts, lower the pace or raise the cap.',
    stale: 'The ruleset, the pace or the cap has changed since these games.',
    failed: 'The autoplayer could not be started.',
  },
  share: {
    name: 'Name',
    description: 'Description',
    rankedBy: 'Ranked by',
    rankings: {
      score: 'Score',
      time: 'Shortest time to win',
      survival: 'Longest time',
      lines: 'Lines',
      nothing: 'Nothing',
    },
    noSuchCounter: (name: string) => `No rule counts “${name}” any more, so no game would be ranked.`,
    byCounter: (name: string) => `The counter “${name}”`,
    linkTooLong: 'It is too large for a link. Download it as a file.',
    save: 'Save to Solo',
    replace: 'Replace the saved one',
    delete: 'Delete it from Solo',
    replaceQuestion: (name: string, hasSameRules: boolean) => ({
      title: `Replace “${name}”?`,
      text: hasSameRules
        ? 'The saved one plays the same, so its top five stays.'
        : 'The saved one has other rules, which are kept as a draft. Its top five and its games stay, marked “earlier”. To keep both, give this one another name.',
      yes: 'Replace',
    }),
    deleteQuestion: (name: string) => ({
      title: `Delete “${name}”?`,
      text: 'It goes from Solo. Its games stay in the history.',
      yes: 'Delete',
    }),
    saved: (name: string) => `“${name}” is in Solo, with a top five of its own.`,
    notStored: (name: string) => `“${name}” is in Solo only until this page closes. Download it to keep it.`,
    deleted: (name: string) => `“${name}” is out of Solo. It is still open here, so you can save it again.`,
    discard: 'Discard the draft',
    discardQuestion: { title: 'Discard this draft?', text: 'It is not saved anywhere else.', yes: 'Discard' },
    notReplaced: 'Storage had no room for both, so the saved one was left as it is. Download this one to keep it.',
    noWin:
      'Nothing wins this game, so it can’t be ranked by the time to a win. Add a goal or a rule that wins, or choose another ranking.',
    needsName: 'Give it a name first.',
    nameTaken: (name: string) => `“${name}” comes with the game. Give yours another name.`,
    out: 'Share',
    link: 'Link',
    copy: 'Copy link',
    download: 'Download file',
    in: 'Open',
    openFile: 'Open a file',
    pasteLink: 'Paste a link',
    opened: (name: string) => (name ? `Opened “${name}”.` : 'Opened the ruleset.'),
    notOpened: (reason: string) => `The ruleset was not opened. ${reason}`,
  },
};

export const workbenchTexts = inLanguage('workbench', workbench);
