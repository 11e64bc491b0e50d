import { inLanguage } from '../chosen-language';
import { counted } from '../format';

/** The texts of the gallery. */
export const gallery = {
  about: {
    hosted: 'Publish your own from the Workbench or a level’s editor.',
    alone: 'On a Cellfall server, players’ own work shows here too.',
    offline: 'You are offline. What you have kept is in Solo, Levels and Pegs.',
  },
  search: 'Search',
  kind: 'Kind',
  all: 'All',
  kinds: { ruleset: 'Rulesets', level: 'Levels', drill: 'Drills', pegs: 'Pegs' },
  kindOf: { ruleset: 'Ruleset', level: 'Level', drill: 'Drill', pegs: 'Pegs' },
  order: 'Order',
  orders: { new: 'New', played: 'Most played', liked: 'Most liked' },
  allAuthors: 'All authors',
  published: 'Published here',
  shipped: 'Comes with the game',
  empty: 'Nobody has published anything here yet.',
  noneFound: 'Nothing fits this search.',
  earlier: 'Previous page',
  later: 'Next page',

  scripted: 'script',
  counts: ({ plays, likes }: { plays: number; likes: number }) =>
    `${counted(plays, 'play')}, ${counted(likes, 'like')}`,
  version: (version: number) => `version ${version}`,
  by: (author: string) => `All by ${author}`,
  remixOf: (title: string, author: string) => `A remix of ${title} by ${author}.`,
  replaced: 'This is an earlier version, with a board of its own.',
  withdrawn: 'Its author has withdrawn this from the gallery.',
  toLatest: 'The latest version',
  toOriginal: 'The original',

  room: 'Room',
  remix: 'Remix',
  edit: 'Edit a new version',
  timed: 'Play for time',
  keep: 'Keep',
  keptRuleset: (name: string) => `It is in Solo as “${name}”, and needs no network.`,
  keptLevel: { blocks: 'It is in Levels, and needs no network.', pegs: 'It is in Pegs, and needs no network.' },
  like: 'Like',
  unlike: 'Unlike',
  likeQuestion: {
    title: 'Like this',
    help: 'A name has one like for each item. Nobody sees who gave it.',
    yes: 'Go on',
  },
  withdrawQuestion: {
    title: 'Withdraw this item?',
    text: 'It leaves the gallery’s lists for good, and can get no new version. Its link, boards and replays keep working.',
    yes: 'Withdraw',
  },
  report: {
    title: 'Report this item',
    help: 'Only the server’s host sees it.',
    label: 'What is wrong with it?',
    yes: 'Report',
    noReason: 'Say what is wrong first.',
    thanks: 'The host has your report.',
  },
  publish: {
    begin: 'Publish',
    title: 'Publish to the gallery',
    help: 'Everyone on this server can then play it and remix it. The name becomes yours in this browser and its backups.',
    yes: 'Publish',
    needsTitle: 'Give it a name first.',
    winFirst: {
      title: 'Win it first',
      text: 'A level goes with its author’s win, so that all in the gallery can be won.',
      yes: 'Test it',
    },
    youHave: (title: string) => `You have published “${title}”`,
    asVersion: 'New version',
    asItem: 'New item',
  },
};

export const galleryTexts = inLanguage('gallery', gallery);
