import { inLanguage } from '../chosen-language';

export const scripts = {
  has: (count: number): string => (count === 1 ? 'These rules have a script.' : `These rules have ${count} scripts.`),
  read: (name: string) => `Read ${name}`,
  safety: 'A script is code that someone wrote. It reaches its own game, and nothing else.',
  source: 'The script’s code',
  close: 'Close',
  opened: 'This ruleset has a script, which you can read under Code. It reaches its own game, and nothing else.',
  write: 'Write a system',
  editCopy: 'Edit a copy',
  edit: 'Edit the code',
  tag: 'script',
  script: 'Script',
  another: 'Another…',
  none: 'A script is a system that you write here. It goes wherever this ruleset does.',
  examples: 'Or start from one of these',
  remove: 'Remove',
  download: 'Download',
  running: 'It runs as it is written.',
  notListed: (name: string) => `${name} does not run: it is switched off, or not in the list.`,
  notShared: 'Code that has a mistake is kept, but does not run. A link has its last good version.',
  checking: 'Checking…',
  atLine: (line: number) => `Line ${line}:`,
  lastGood: 'The last good version is running.',
  notRunning: 'It does not run yet.',
  tooMany: (most: number) => `A ruleset can have ${most} scripts.`,
  tooLong: (most: number) => `A script can have ${most} characters.`,
  log: 'What console.log has shown',
  noLog: 'console.log shows here.',
  keys: 'Ctrl+Space lists the names. Escape leaves the code.',
};

export const scriptTexts = inLanguage('scripts', scripts);
