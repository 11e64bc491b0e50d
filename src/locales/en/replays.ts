import type { StoreName } from '../../formats/saves/backup';
import type { Gains } from '../../storage/backup-merge';
import { RECENT_REPLAYS } from '../../storage/game-store';
import { inLanguage } from '../chosen-language';
import { counted, formatDate, formatDecimal, formatNumber } from '../format';

const GAINED: Record<StoreName, string> = {
  scores: 'score',
  games: 'game',
  replays: 'replay',
  matches: 'match result',
  matchReplays: 'match replay',
  unfinished: 'unfinished game',
  rulesets: 'ruleset',
  levels: 'level',
  drafts: 'draft',
  drills: 'drill record',
  media: 'skin or sound pack',
  settings: 'setting',
  setAside: 'damaged record',
};

/** The texts of the viewer, the history, and files and backups. */
export const replays = {
  title: (mode: string) => `${mode} replay`,
  play: 'Play',

  speed: 'Speed',
  timeline: 'Timeline',
  steps: {
    pieces: {
      back: 'Piece before',
      forward: 'Next piece',
      count: (piece: number, all: number) => `Piece ${formatNumber(piece)} of ${formatNumber(all)}`,
    },
    shots: { back: 'Shot before', forward: 'Next shot', count: (shot: number) => `Shot ${formatNumber(shot)}` },
  },
  takeOver: 'Play from here',
  pin: 'Pin',
  unpin: 'Unpin',
  mismatch: 'The replay was altered, or made with other code.',
  gone: 'It is no longer stored.',
  notOpened: (reason: string) => `The replay was not opened. ${reason}`,
  linkNotOpened: (reason: string) => `The link was not opened. ${reason}`,
  fileNotOpened: (name: string, reason: string) =>
    `${name ? `“${name}”` : 'The text'} was not opened, and nothing has changed. ${reason}`,
  jobs: {
    text: 'Reading the file',
    read: 'Reading the file',
    merge: 'Merging the backup',
    export: 'Making the backup',
  },
  workerFailed: 'Part of the game could not load. Check the connection and try again.',
  storage: {
    refused: 'The browser refused storage.',
    full: 'The browser’s storage is full.',
    blocked: 'The saves don’t answer. Close Cellfall’s other tabs.',
    newer: 'The saves here are from a newer version. Reload to get it.',
  },

  history: {
    pinned: 'Pinned',
    noGames: (mode: string) => `No games yet in ${mode}. Each one that you finish shows here.`,
    plotted: 'Style to plot',
    unknownStyle: 'Not recorded',
    noPins: 'Nothing is pinned. Pin a replay to keep it for good.',
    measure: 'Figure to plot',
    accuracy: 'Accuracy',
    accuracyOf: (percent: number) => `${formatDecimal(percent, 1)}% accurate`,
    faultRate: 'Faults/100 pieces',
    plot: (games: number, best: string) => `${counted(games, 'game')}, best ${best}`,
    lines: (lines: number) => counted(lines, 'line'),
    faults: (faults: number) => counted(faults, 'fault'),
    opened: 'Shared',
    more: 'Show more',
    delete: 'Delete',
    deleteQuestion: (isRanked: boolean) => ({
      title: 'Delete this game?',
      text: `Its replay goes too${isRanked ? ', and its entry on the leaderboard' : ''}. This can’t be undone.`,
      yes: 'Delete',
    }),
    open: 'Open a replay',
    openHelp: 'You can also drop a file anywhere on the page, or paste a link in any menu.',
    openFile: 'Open a file',
    pasteLink: 'Paste a link',
    kept: `Replays are kept for your last ${RECENT_REPLAYS} games, for those that made a top five or can still be posted, and for those that you pin.`,
    unfinished: 'Unfinished',
  },

  backup: {
    question: (savedAt: number) => ({
      title: 'Import this backup?',
      text: `It was made on ${formatDate(savedAt)}. What it has and this browser lacks is added. Nothing is deleted.`,
      yes: 'Import',
    }),
    merged(gains: Gains): string {
      const stores = (Object.keys(GAINED) as StoreName[]).filter((store) => gains[store] > 0);
      const counts = stores.map((store) => counted(gains[store], GAINED[store]));
      return counts.length > 0 ? `Imported ${counts.join(', ')}.` : 'Everything in this backup was here already.';
    },
    kept: (names: string) => `Where both had changed a setting, this browser’s choice stays: ${names}.`,
    notExported: (reason: string) => `The backup could not be made. ${reason}`,
    tooLarge:
      'This backup is past the limits for importing. Download and delete your longest replays, and export again.',
  },

  saves: {
    backup: 'Backup',
    backupHelp:
      'One file with your scores, history, replays, rulesets, levels, skins, sounds and settings. Importing adds to what is here.',
    export: 'Export everything',
    secretHelp: 'It also has the key to your names on shared boards, so keep it to yourself.',
    losesSecret: 'Your names on shared boards can’t be used again without one.',
    import: 'Import a backup',
    browser: 'This browser',
    persistent: 'The browser has promised not to clear your saves by itself.',
    notPersistent: 'The browser may clear your saves when it is short of space, or after a long time away.',
    persist: 'Ask it to keep them',
    persistRefused:
      'The browser said no. Most agree once the game is bookmarked or installed. Meanwhile, keep a backup.',
    setAside: (count: number) => `${counted(count, 'damaged record')} set aside. A backup includes such records.`,
    deleteQuestion: {
      title: 'Delete everything?',
      text: 'All scores, history, replays, rulesets, levels, skins, sounds and settings in this browser go. Only a backup can bring them back.',
      yes: 'Delete everything',
    },
  },
};

export const replayTexts = inLanguage('replays', replays);
