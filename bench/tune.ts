// Tunes the bot's weights by self-play, and writes them to src/bot/weights.json. MINUTES says for how long.
// Each step shifts every weight of a style up or down at random, plays that bot against its opposite on the same
// pieces, and moves the weights a little towards the winner. The method is known as SPSA.
import { readFileSync, writeFileSync } from 'node:fs';
import { TUNED } from '../src/bot/evaluate';
import { skillOf } from '../src/bot/levels';
import { think } from '../src/bot/think';
import { createStream, draw } from '../src/engine/random';
import { attackAlone, piecesPerRowDug, playRound, type Bot } from './bot-games';

const FILE = 'src/bot/weights.json';
const STYLES = process.env.STYLE ? [process.env.STYLE] : Object.keys(TUNED);
const endMs = Date.now() + Number(process.env.MINUTES ?? 10) * 60_000;

/** A narrow search plays many more games in the time, and favours much the same weights. */
const SKILL = { ...skillOf(10), depth: 5, width: 10, pace: 10 };
const PIECES = 200;

/** The share of a shift that the weights move by after a clear win. */
const RATE = 0.12;

/** How much better the first bot did, about from −1 to 1. */
type Contest = (a: Bot, b: Bot, seed: number) => number;

const attacking: Contest = (a, b, seed) =>
  (attackAlone(a, seed, PIECES).perPiece - attackAlone(b, seed, PIECES).perPiece) * 10;
const fighting: Contest = (a, b, seed) => {
  const { winner, attack } = playRound([a, b], seed, PIECES);
  return (winner === null ? 0 : 0.5 - winner) + ((attack[0] - attack[1]) / (attack[0] + attack[1] + 1)) * 3;
};
const digging: Contest = (a, b, seed) => (piecesPerRowDug(b, seed, 60) - piecesPerRowDug(a, seed, 60)) * 2;

const CONTESTS: Record<string, Contest[]> = {
  building: [attacking, fighting],
  digging: [digging],
};

const styles = structuredClone(TUNED);
const stream = createStream(Date.now(), 'tune');

for (let step = 0; Date.now() < endMs; step++) {
  for (const style of STYLES) {
    const weights = styles[style];
    const shifts = Object.keys(weights).map((name) => {
      const size = weights[name] === 0 ? 0 : Math.abs(weights[name]) * 0.25 + 3;
      return [name, draw(stream, 2) ? size : -size] as const;
    });
    const [a, b] = [1, -1].map((sign): Bot => {
      const shifted = Object.fromEntries(shifts.map(([name, by]) => [name, weights[name] + sign * by]));
      return { skill: SKILL, answer: (question) => think(question, { ...styles, [style]: shifted }) };
    });
    const lead = CONTESTS[style][step % CONTESTS[style].length](a, b, draw(stream, 1e9));
    for (const [name, by] of shifts) weights[name] += by * RATE * Math.min(Math.max(lead, -1.5), 1.5);

    const rounded = Object.entries<number>(weights).map(([name, weight]) => [name, Math.round(weight)]);
    const saved = { ...JSON.parse(readFileSync(FILE, 'utf8')), [style]: Object.fromEntries(rounded) };
    writeFileSync(FILE, `${JSON.stringify(saved, null, 2)}\n`);
  }
  if (step % 50 === 0) console.log(`${step} steps, ${Math.ceil((endMs - Date.now()) / 60_000)} minutes left`);
}
