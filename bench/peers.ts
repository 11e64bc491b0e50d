// `cellfall bot` against other bots, through the protocol. PEER is one's command, and GAMES and SEED say which games.
import { execFileSync } from 'node:child_process';
import { report } from './measure';

const { PEER, GAMES = '40', SEED = '1' } = process.env;
const COMMAND = 'dist/cli/cellfall.js';

if (PEER) {
  const duel = ['duel', `node ${COMMAND} bot`, PEER, '--games', GAMES, '--seed', SEED, '--think', '300'];
  const { wins, draws, games } = JSON.parse(
    execFileSync(process.execPath, [COMMAND, ...duel, '--json'], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    }),
  );
  const total = (key: string, side: number): number => games.reduce((sum, game) => sum + game[key][side], 0);
  for (const [side, name] of ['cellfall bot', 'the peer'].entries()) {
    report(`${name}: games won of ${GAMES}, with ${draws} drawn`, wins[side], '');
    report('  attack a piece', total('attack', side) / total('pieces', side), '');
    report('  slowest answer', Math.max(...games.map(({ slowestMs }) => slowestMs[side])), 'ms');
  }
} else {
  console.log('There is no bot to play against. Set PEER to the command of one that speaks the bot protocol.');
}
