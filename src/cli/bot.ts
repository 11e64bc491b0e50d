import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { duelPlans, situationAt } from '../bot/learned/duellist';
import { afterMove, Letter, moveFor, PROTOCOL_WELL, ProtocolMove, readMessage, rowsFrom, Start } from '../bot/protocol';
import { routeOfMove } from '../bot/route';
import { gridOfSituation } from '../bot/situation';
import { TETROMINOES, usualKindOf } from '../geometry/shapes';

/** A wider search wins a little more, but then a move may take over 100 ms on a busy machine. */
const EFFORT = { depth: 6, width: 16 };
const MOST_MOVES = 10;
const WARM_UP_PIECES = 70;

function suggest(game: Start | null, effort = EFFORT): ProtocolMove[] {
  if (!game?.queue.length) return [];
  const spare = game.hold === null ? undefined : usualKindOf(game.hold);
  const footing = { rows: rowsFrom(game), spare, clears: game.combo, hardClears: Number(game.back_to_back) };
  const situation = situationAt(footing, game.queue.map(usualKindOf));
  const grid = gridOfSituation(situation);
  const moves = duelPlans(situation, effort)
    .slice(0, MOST_MOVES)
    .map(({ moves: [first] }) => first);
  return moves.filter((move) => routeOfMove(grid, situation, move)).map(moveFor);
}

/** A search takes several times as long when it first meets a slot, a spin or a high stack, so a quick game comes before the real one. */
function warmUp(): void {
  let game = v.parse(Start, { board: [], queue: Array.from(TETROMINOES.slice(1)) });
  for (let piece = 0; piece < WARM_UP_PIECES; piece++) {
    const move = suggest(game, { ...EFFORT, width: 6 }).at(0);
    if (!move) return;
    game = afterMove(game, move);
    while (game.queue.length < 6) game.queue.push(TETROMINOES[(piece * 3) % TETROMINOES.length]);
    const garbage = Array.from({ length: PROTOCOL_WELL.width }, (_, x) => (x === (piece >> 2) % 10 ? null : 'G'));
    if (piece > WARM_UP_PIECES / 2) game.board = [garbage, ...game.board.slice(0, -1)];
  }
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
