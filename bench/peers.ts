// `cellfall bot` against other bots, through the protocol. PEER is one's command, and GAMES and SEED say which games.
import { execFileSync } from 'node:child_process';

const { PEER, GAMES = '40', SEED = '1' } = process.env;
const COMMAND = 'dist/cli/cellfall.js';

if (PEER) {
  const duel = ['duel', `node ${COMMAND} bot`, PEER, '--games', GAMES, '--seed', SEED, '--think', '300'];
  execFileSync(process.execPath, [COMMAND, ...duel], { stdio: 'inherit' });
} else {
  console.log('There is no bot to play against. Set PEER to the command of one that speaks the bot protocol.');
}
