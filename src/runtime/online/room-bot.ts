import { Hands, idleMsOf } from '../../bot/hands';
import { skillOf, type Skill } from '../../bot/levels';
import { digest32 } from '../../engine/digest';
import { InputBuffer, isAccepted, UP } from '../../engine/input-buffer';
import { Seed } from '../../engine/slot';
import type { Moves, TimedInput } from '../../formats/online/match-log';
import type { Seating } from '../../formats/replay/seating';
import { LEVEL_PARAM } from '../../geometry/tables/match-limits';
import { answer, ownMind } from '../bot/own-mind';
import { RelayedBoard } from './relayed-board';

/** Its hands are asked no more often than this. They are slower than that anyway. */
const STRIDE_MS = 4;

/** A room's bots together search no more in a second than this many of the highest level do. Past that, each looks at fewer stacks. */
const MOST_STRONG_BOTS = 2;

const effortOf = ({ pace, depth, width }: Skill): number => pace * depth * width;

/** By seat. */
export function skillsOf(players: readonly Seating[]): (Skill | null)[] {
  const skills = players.map(({ bot }) => (bot ? skillOf(bot) : null));
  const wanted = skills.reduce((sum, skill) => sum + (skill ? effortOf(skill) : 0), 0);
  const share = Math.min((MOST_STRONG_BOTS * effortOf(skillOf(LEVEL_PARAM.max))) / wanted, 1);
  return skills.map((skill) => skill && { ...skill, width: Math.ceil(skill.width * share) });
}

/** A bot that the server plays. Its moves are passed on as a page's are. */
export class RoomBot {
  private readonly board: RelayedBoard;
  private readonly hands: Hands;
  private readonly inputs: TimedInput[] = [];

  constructor(board: RelayedBoard, skill: Skill, seat: number) {
    const { world, listen } = board.game;
    const give = (action: string, value: number): void => {
      // It lets go of keys that are up, too.
      if (!isAccepted(world, action) || world.get(InputBuffer).down.includes(action) === (value !== UP)) return;
      this.inputs.push([board.timeMs, action, value]);
      board.game.give(action, value);
    };
    const keyboard = {
      world,
      listen,
      give,
      get systems() {
        return board.game.systems;
      },
    };
    this.board = board;
    this.hands = new Hands(
      keyboard,
      ownMind(board.game, skill, digest32(`${world.get(Seed).value}:${seat}`), answer),
      skill.pace,
    );
  }

  /** Plays its board on, and returns the moves that it has made, or null if there was no time to play. */
  playTo(nowMs: number): Moves | null {
    const { board } = this;
    const fromMs = board.timeMs;
    while (board.timeMs + STRIDE_MS <= nowMs && !board.isOver && !board.failure) {
      this.hands.act();
      const idleMs = idleMsOf(board.game, [this.hands], Math.floor(nowMs) - board.timeMs);
      board.addMoves({ inputs: [], untilMs: board.timeMs + Math.max(idleMs, STRIDE_MS) });
      board.play();
    }
    return board.timeMs > fromMs ? { inputs: this.inputs.splice(0), untilMs: board.timeMs } : null;
  }
}
