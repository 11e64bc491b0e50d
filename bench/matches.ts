// What a handicap evens out, and what seven bots cost the page's thread and a room's.

import { think } from '../src/bot/think';
import { skillsOf } from '../src/runtime/online/room-bot';
import { createMatch } from '../src/runtime/match';
import { startOfMatch } from '../src/runtime/match/create-match';
import { LocalMatch, seatOfLevel } from '../src/runtime/match/match';

const [ROUNDS, FRAME_MS, PLAYED_MS] = [20, 16, 60_000];

for (const handicap of [0, 1, 2, 4]) {
  let wins = 0;
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const match = createMatch({ seed, players: [{ bot: 6, handicap }, { bot: 5 }] });
    match.advance(1_800_000);
    wins += Number(match.view().winner === 0);
  }
  console.log(`Level 6 with a handicap of ${handicap} wins ${wins} of ${ROUNDS} against level 5.`);
}

const [roomSkill] = skillsOf(Array(7).fill({ bot: 10 }));
let thoughtMs = 0;
const timedThink: typeof think = (question) => {
  const startMs = performance.now();
  const moves = think({ ...question, skill: roomSkill ?? question.skill });
  thoughtMs += performance.now() - startMs;
  return moves;
};
const start = startOfMatch({ seed: 1, rules: { targeting: 'danger' } });
const match = new LocalMatch({
  ...start,
  seats: [start.seats[0], ...Array.from({ length: 7 }, () => seatOfLevel(10, timedThink))],
});
const frames: number[] = [];
while (match.timeMs < PLAYED_MS && !match.state.round.end) {
  const startMs = performance.now() - thoughtMs;
  match.advance(FRAME_MS);
  frames.push(performance.now() - thoughtMs - startMs);
}
const at = (share: number): string => frames.toSorted((a, b) => a - b)[Math.floor(frames.length * share)].toFixed(2);
console.log(
  `Seven bots of level 10, without their thinking: ${at(0.5)} ms a frame, and ${at(0.99)} at the 99th percentile.`,
);
console.log(`In a room they think for ${((thoughtMs / match.timeMs) * 1000).toFixed(0)} ms a second.`);
