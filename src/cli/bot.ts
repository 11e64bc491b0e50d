import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { skillOf } from '../bot/levels';
import { afterMove, Letter, moveFor, PROTOCOL_WELL, ProtocolMove, readMessage, rowsFrom, Start } from '../bot/protocol';
import { routeOfMove } from '../bot/route';
import { entryPose, gridOfSituation, type Situation } from '../bot/situation';
import { think } from '../bot/think';
import { TETROMINOES, usualKindOf } from '../geometry/shapes';
import { LEVEL_PARAM } from '../geometry/tables/match-limits';

const MOST_MOVES = 10;

function suggest(game: Start | null): ProtocolMove[] {
  if (!game?.queue.length) return [];
  const [first, ...next] = game.queue.map(usualKindOf);
  const [well, rows] = [PROTOCOL_WELL, rowsFrom(game)];
  const grid = gridOfSituation({ well, rows });
  // The protocol can tell neither the table nor the garbage that is coming, and promises no half turn.
  const situation: Situation = {
    well,
    mobility: { turns: [1, 3], tucks: true, sinks: false, spinners: 'T' },
    aim: 'attack',
    table: 'classic',
    rows: [...grid.rows],
    piece: entryPose(grid, well, first),
    next,
    hold: game.hold === null ? null : usualKindOf(game.hold),
    canHold: true,
    clears: game.combo,
    hardClears: Number(game.back_to_back),
    pending: 0,
  };
  const moves = think({ situation, skill: skillOf(LEVEL_PARAM.max), luck: 0 }).slice(0, MOST_MOVES);
  return moves.filter((move) => routeOfMove(grid, situation, move)).map(moveFor);
}

/** The first few searches take several times as long as later ones, so they are made before the game. */
function warmUp(): void {
  let game = v.parse(Start, { board: [], queue: Array.from(TETROMINOES.repeat(2)) });
  while (game.queue.length > TETROMINOES.length) game = afterMove(game, suggest(game)[0]);
}

/** Our strongest bot, on standard input and output. A line that it can't use is reported, and changes nothing. */
export async function speakProtocol(version: string): Promise<void> {
  const say = (message: object): void => console.log(JSON.stringify(message));
  let game = null as Start | null;
  process.stdout.on('error', () => process.exit());
  warmUp();
  say({ type: 'info', name: 'Cellfall', version, author: 'Cellfall', features: [] });

  for await (const line of createInterface({ input: process.stdin })) {
    try {
      const message = Object(line.trim() && JSON.parse(line.trim())) as { type?: unknown };
      if (message.type === 'quit') break;
      if (message.type === 'rules') say({ type: 'ready' });
      if (message.type === 'start') game = readMessage(Start, message);
      if (message.type === 'stop') game = null;
      if (message.type === 'suggest') say({ type: 'suggestion', moves: suggest(game) });
      if (message.type === 'new_piece') game?.queue.push(readMessage(v.object({ piece: Letter }), message).piece);
      if (message.type === 'play')
        game &&= afterMove(game, readMessage(v.object({ move: ProtocolMove }), message).move);
    } catch (error) {
      console.error(`cellfall bot: a line was ignored (${(error as Error).message}).`);
    }
  }
  process.stdin.destroy();
}
