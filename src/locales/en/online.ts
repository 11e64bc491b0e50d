import { refusalOf } from '../../formats/online/refusals';
import { CODE_LENGTH } from '../../geometry/tables/online-limits';
import { inLanguage, tableOf } from '../chosen-language';
import { formatNumber } from '../format';
import { reasonOf } from '../reason';

/** The texts of rooms and shared boards. */
export const online = {
  tab: 'Online',
  howTo:
    'Make a room and send its link. Two to eight play, and others can watch. A quick match finds whoever is waiting.',
  name: 'Your name',
  needsName: 'Type a name first.',
  makeRoom: 'Make a room',
  quick: 'Quick match',
  code: 'A room’s code or link',
  notACode: `A room’s code has ${CODE_LENGTH} letters and digits, with no vowels. Check it, or paste the link.`,
  join: 'Join',
  joining: 'Joining…',
  reload: 'Reload',
  noServer: 'This needs a Cellfall server. This site has none, or it can’t be reached.',
  room: (code: string) => `Room ${code}`,
  leave: 'Leave',
  invite: 'Invite',
  link: 'The room’s link',
  copyLink: 'Copy link',
  onlyHere: 'This address works only on this computer. For others, open the game by its address on the network.',
  you: 'you',
  host: 'host',
  states: { ready: 'Ready', notReady: 'Not ready', watches: 'Watching', away: 'Away' },
  waits: {
    friend: 'It takes two to play. Send the link or the code to a friend.',
    stranger: 'Waiting for an opponent. The match starts as soon as one comes.',
    ready: (ready: number, all: number) => `The match starts when every player is ready: ${ready} of ${all} so far.`,
    playing: 'A match is going on.',
  },
  ready: 'Ready',
  notReady: 'Not ready',
  startNow: 'Start with those who are ready',
  onlyWatch: 'Only watch',
  takeSeat: 'Take a seat',
  toMatch: 'Go to the match',
  toRoom: 'Back to the room',
  reconnecting: 'Connection lost. Reconnecting…',
  away: 'away',
  left: 'forfeited',
  youAreOut: 'You are out of this round.',
  closeRoom: {
    title: 'Close the room?',
    text: 'Nobody else is in it, so its bots and its link go with you.',
    yes: 'Close it',
  },
  giveUp: {
    title: 'Give up the match?',
    text: 'An online match can’t be paused, and goes on meanwhile.',
    yes: 'Give up',
  },
  stopped: {
    deserted: 'The match was stopped: only bots were left in it.',
    script: 'The match was stopped: a script of these rules failed.',
    tooHeavy: 'The match was stopped: these rules take more work than the server allows.',
    tooLong: 'The match was stopped: it reached the limit of an hour.',
    closing: 'The match was stopped: the server is stopping.',
    fault: 'The match was stopped: something went wrong on the server.',
  },
  post: {
    offer: 'This game can go on the shared board.',
    dailyOffer: 'This game can go on the daily board.',
    noTicket: 'The server did not answer in time, so this game can’t go on the shared board. It still counts here.',
    notDealt: 'This game can’t go on the shared board: the server had not dealt it, or did so over a week ago.',
    begin: 'Post it',
    title: 'Post this game',
    help: 'Everyone on this server can then see the name and watch the game.',
    becomesYours: 'The name becomes yours in this browser and its backups.',
    staysFree: 'This browser can’t save anything, so the name stays free for anyone to take.',
    send: 'Post',
    waiting: 'Not posted yet. It will be tried again until the server answers.',
    posted: 'Posted.',
    earlierStays: 'Your earlier game is better.',
    places: (all: number, week: number, pastWeek: string | null) =>
      `You are #${formatNumber(all)} of all time, and #${formatNumber(week)} ${pastWeek ? `in the week of ${pastWeek}` : 'this week'}.`,
    onDay: (rank: number, pastDay: string | null) => `You are #${formatNumber(rank)} of ${pastDay ?? 'the day'}.`,
    refusedLater: (reason: string) =>
      `A game that was waiting could not be posted. ${reason} It is still in your history.`,
    seeBoard: 'See the board',
  },
  ratings: {
    ladder: 'Ladder',
    help: 'Quick matches are rated, if each player owns their name. Leaving it is a loss.',
    empty: 'Nobody has played a rated match yet.',
    rating: 'Rating',
    won: 'Won',
    unrated: 'not rated',
    playBot: (level: number) => `Play a level ${level} bot instead, not rated`,
  },

  boards: {
    daily: 'Daily',
    dailyHelp: (mode: string) => `${mode}, with the same pieces for all. A new game comes at midnight UTC.`,
    playDaily: 'Play today’s game',
    period: 'Period',
    periods: { all: 'All time', week: 'By week' },
    days: { present: 'Today', other: (day: string) => day, before: 'The day before', after: 'The day after' },
    weeks: {
      present: 'This week',
      other: (day: string) => `The week of ${day}`,
      before: 'The week before',
      after: 'The week after',
    },
    empty: 'Nobody is here yet. Play, and post your result.',
    tryAgain: 'Try again',
    earlier: 'Higher places',
    later: 'Lower places',
  },
};

export const onlineTexts = inLanguage('online', online);

/** Why the server said no, or anything else failed, in words for the player. */
export function refusalText(error: unknown): string {
  const refusal = refusalOf(error);
  const refusals = tableOf<Partial<Record<string, (detail: string) => string>>>('refusals', {});
  return (refusal && refusals[refusal.code]?.(refusal.detail)) ?? reasonOf(error);
}
