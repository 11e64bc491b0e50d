// Teaches the network of `cellfall bot` from nothing, and writes it to src/bot/learned/weights.json. MINUTES says for how long.
// A stack is worth what a short search makes of it, under garbage that it can't see coming, and then what the stack that is
// left is worth. The network is fitted to that over and over. The method is known as fitted value iteration.
import { writeFileSync } from 'node:fs';
import { duelPlans, situationAt, type Footing } from '../src/bot/learned/duellist';
import { fillInputs } from '../src/bot/learned/features';
import { Inputs, type Forecast } from '../src/bot/learned/network';
import { PROTOCOL_WELL } from '../src/bot/protocol';
import type { Plan } from '../src/bot/search';
import { gridOfSituation } from '../src/bot/situation';
import { copyInto, lockInto, type Stack } from '../src/bot/stack';
import { isHard, linesOf } from '../src/geometry/tables/attack';
import { Learner } from './learner';

const FILE = 'src/bot/learned/weights.json';
const [startMs, totalMs] = [Date.now(), Number(process.env.MINUTES ?? 30) * 60_000];

const EFFORT = { depth: 5, width: 4 };
/** A strong opponent sends these in 100 pieces. A player of so little effort gets them in 160. */
const ATTACKS = [1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 7];
const ATTACK_BY_PIECE = Array.from({ length: 160 }, (_, piece) => ATTACKS.at(piece) ?? 0);
const [USUAL_ATTACK, DISCOUNT] = [0.7, 0.97];
/** Each plan is played under so many draws of garbage. */
const TRIALS = 24;
/** A player whom garbage raises this far thinks again. */
const TOO_HIGH = 13;

const { width, shapes } = gridOfSituation({ well: PROTOCOL_WELL, rows: [] });
const stack: Stack = { rows: new Int32Array(64), width, height: 0 };
const inputs = new Inputs();

/** With the garbage that waits, which the player can't see. */
type Game = Footing & { readonly pending: number };

const pick = (count: number): number => Math.floor(Math.random() * count);
const newGame = (): Game => ({ rows: [], spare: pick(7), clears: 0, hardClears: 0, pending: 0 });

function drawBag(): number[] {
  const left = [0, 1, 2, 3, 4, 5, 6];
  return Array.from({ length: 7 }, () => left.splice(pick(left.length), 1)[0]);
}

function raise(rows: number): void {
  stack.rows.copyWithin(rows, 0, stack.height);
  stack.height += rows;
  // What has piled up is several attacks, each with a hole of its own.
  for (let y = 0, hole = 0; y < rows; y++) {
    if (y === 0 || (y === 4 && rows > 5) || pick(16) === 0) hole = 1 << pick(width);
    stack.rows[y] = ((1 << width) - 1) ^ hole;
  }
}

/** Plays moves while an opponent attacks. `end` is null after a top-out. */
function play(from: Game, queue: number[], moves: Plan['moves']) {
  let { spare, clears, hardClears, pending } = from;
  let [sent, played, raised] = [0, 0, 0];
  copyInto(stack, from.rows, from.rows.length);
  for (const { pose, spin } of moves) {
    const lines = lockInto(stack, shapes[pose.kind], { ...pose, y: pose.y + raised });
    const clear = { lines, spin, allClear: stack.height === 0, combo: clears, b2b: hardClears };
    const attack = linesOf(clear, 'classic');
    if (pose.kind !== queue[played]) spare = queue[played];
    sent += (attack - USUAL_ATTACK) * DISCOUNT ** played++;
    clears = lines > 0 ? clears + 1 : 0;
    if (lines > 0) hardClears = Number(isHard(clear, 'classic'));

    pending = Math.max(pending + ATTACK_BY_PIECE[pick(ATTACK_BY_PIECE.length)] - attack, 0);
    const entering = lines > 0 ? 0 : Math.min(pending, 8);
    raise(entering);
    raised += entering;
    pending -= entering;
    if ((stack.rows[20] | stack.rows[21]) & 0b1111000 || stack.height > 26) return { sent, played, end: null };
    if (entering > 0 && stack.height >= TOO_HIGH) break;
  }
  const rows = Array.from(stack.rows.subarray(0, stack.height));
  return { sent, played, end: { rows, spare, clears, hardClears, pending } };
}

function inputsOf(footing: Footing, coming: number[]): Inputs {
  copyInto(stack, footing.rows, footing.rows.length);
  fillInputs(stack, footing, coming, inputs);
  return inputs;
}

const learner = new Learner(inputsOf(newGame(), []).size);

function averageOf(game: Game, queue: number[], { moves }: Plan): Forecast {
  let [attack, risk] = [0, 0];
  for (let trial = 0; trial < TRIALS; trial++) {
    const { sent, played, end } = play(game, queue, moves);
    const later = end && learner.network.read(inputsOf(end, queue.slice(played, played + 5)));
    attack += sent + (later ? later.attack * DISCOUNT ** played : 0);
    risk += later ? later.risk * DISCOUNT ** played : 1;
  }
  return { attack: attack / TRIALS, risk: risk / TRIALS };
}

/** Now and then it strays, so that it learns of the stacks that it turns down too. */
function movesAmong(plans: Plan[]): Plan['moves'] {
  if (pick(6) > 0) return plans[0].moves;
  const { moves } = plans[pick(Math.min(plans.length, 6))];
  return moves.slice(0, 1 + pick(moves.length));
}

for (let game = newGame(), lessons = 1, left = 1; left > 0; lessons++, left = 1 - (Date.now() - startMs) / totalMs) {
  const queue = [...drawBag(), ...drawBag(), ...drawBag()].slice(pick(7));
  const plans = duelPlans(situationAt(game, queue.slice(0, 6)), EFFORT, learner.network);
  const right = plans.length > 0 ? averageOf(game, queue, plans[0]) : { attack: 0, risk: 1 };
  // The search asks about stacks with any number of pieces in sight.
  learner.teach(inputsOf(game, queue.slice(0, Math.max(pick(7) - 1, 0))), right, 0.0015 * left * left + 0.00003);

  game = (plans.length > 0 && pick(50) > 0 && play(game, queue, movesAmong(plans)).end) || newGame();
  if (lessons % 100_000 === 0) console.log(`${lessons} lessons, ${Math.ceil((left * totalMs) / 60_000)} minutes left`);
}
writeFileSync(FILE, `${JSON.stringify(Array.from(learner.network.weights, (weight) => Math.round(weight * 1000)))}\n`);
