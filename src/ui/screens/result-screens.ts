// What follows a game. It is fetched as the game ends, which keeps the way to the first piece short.
export { LeaderboardScreen } from './leaderboard/leaderboard-screen';
export { NameEntryScreen } from './name-entry-screen';
