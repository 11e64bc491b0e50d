// Our bot's mind. It uses the fast search where that knows the rules, and tries its moves on a copy of the game everywhere else.
import type { Mind } from '../../bot/hands';
import type { Skill } from '../../bot/levels';
import { squaresKey } from '../../bot/route';
import type { Effort } from '../../bot/search';
import type { Move, Situation } from '../../bot/situation';
import { think, withinSkill, withSlip, type Question } from '../../bot/think';
import { isWonByRun, learnRace, type Payoffs, type Want } from '../../bot/trying/payoffs';
import { TriedSearch } from '../../bot/trying/tried-search';
import { Tries } from '../../bot/trying/tries';
import { Counters } from '../../components/counters';
import { Handling } from '../../components/handling';
import { Progress } from '../../components/progress';
import { Pace } from '../../components/records';
import { Well } from '../../components/resources';
import { Attack, AttackSent } from '../../components/versus';
import { discardInputs, InputBuffer, UP } from '../../engine/input-buffer';
import { createStream, draw } from '../../engine/random';
import { reseed, type TunedSystem } from '../../engine/slot';
import { takeSnapshot, type Snapshot } from '../../engine/snapshot';
import { nameFor, World } from '../../engine/world';
import { gridOf } from '../../entities/grid-index';
import { ownPieces, removePiece } from '../../entities/piece';
import { isSame } from '../../formats/reading/is-same';
import { replayedSystems, type Replay } from '../../formats/replay/replay';
import { carriedBy, type ResolvedRuleset } from '../../rulesets/resolved-ruleset';
import { createBlockGame, type BlockGame } from '../blocks/block-game';
import { figureOf } from '../leaderboards/figure';
import type { Ranking } from '../leaderboards/ranking';
import { isSupplied } from '../lists/list-traits';
import type { Simulation } from '../simulation';
import { suitsFastSearch } from './fast-rules';

/** The game as it stands, to be copied. */
export interface Moment {
  readonly rules: ResolvedRuleset;
  readonly ranking?: Ranking;
  readonly snapshot: Snapshot;
  readonly player: number;
}

export interface BotQuestion extends Question {
  /** Only under rules that the fast search does not know. */
  readonly position?: Moment;
}

/** `answer`, here or in a worker. */
export type Answer = (question: BotQuestion) => Move[] | Promise<Move[]>;

type Game = Pick<Simulation, 'world' | 'listed' | 'own'>;

export function positionOf({ world, listed, own }: Game, ranking?: Ranking, player = 0): Moment {
  const wanted =
    ranking?.rankedBy === 'nothing' ? undefined : ranking && { rankedBy: ranking.rankedBy, figure: ranking.figure };
  return {
    rules: { well: world.get(Well), systems: listed, own },
    ranking: wanted,
    snapshot: takeSnapshot(world),
    player,
  };
}

export const isFastGame = ({ world, listed }: Game): boolean =>
  suitsFastSearch({ well: world.get(Well), systems: listed });

export function ownMind(game: Game, skill: Skill, seed: number, ask: Answer, ranking?: Ranking): Mind {
  const stream = createStream(seed, 'luck');
  return {
    suggest: (situation) =>
      ask({
        situation,
        skill,
        luck: draw(stream, 0x1_0000_0000),
        ...(!isFastGame(game) && { position: positionOf(game, ranking, game.world.player) }),
      }),
  };
}

/** A match is played for attack. Without a ranking, a game with a goal is played for the win, and any other for its score. */
function wantOf({ rules, ranking }: Moment, { race, run }: Omit<Want, 'figure'>): Want {
  if (isSupplied(rules, AttackSent) && !rules.systems.some(({ system }) => system.isRace))
    return { figure: (world) => world.get(Attack).made };
  const isRace = ranking ? ranking.rankedBy === 'time' : rules.systems.some(({ system }) => system.isRace);
  if (!isRace) return { figure: (world) => (ranking?.figure === 'survival' ? 0 : figureOf(world, ranking ?? {})) };
  // Where no clear is seen to win, what leads there is most likely counted somewhere.
  const counted = (world: World): number =>
    Object.values(world.get(Counters).values).reduce((sum, count) => sum + count, 0);
  return { race, run, figure: (world) => world.get(Progress).score + 1000 * counted(world) };
}

interface Copy extends Omit<Want, 'figure'> {
  readonly game: BlockGame;
  readonly tries: Tries;
}

function newCopy(rules: ResolvedRuleset): Copy {
  const game = createBlockGame({ mode: '', seed: 0, rules, handling: Handling.create(), referee: null });
  const tries = new Tries(game);
  // A snapshot from elsewhere ends its recording.
  const start = takeSnapshot(game.world);
  game.restore(start);
  const race: Payoffs = rules.well.colors
    ? {}
    : rules.systems.some(({ system }) => system.isRace)
      ? learnRace(tries)
      : {};
  if (!Object.values(race).flat().some(Boolean)) return { game, tries };
  const singles = race.none?.[0] ? Math.round(1 / race.none[0]) : 0;
  game.restore(start);
  return { game, tries, race, ...(isWonByRun(tries, singles) && { run: singles }) };
}

/** By the list of their game. */
const copies = new WeakMap<readonly TunedSystem[], Copy>();

/** A copy at a position, with no key down, and without what its player could not know. */
export function copyAt({ rules, snapshot, player }: Moment, luck: number): Copy {
  const known = copies.get(rules.systems);
  const copy = known && isSame(known.game.world.get(Well), rules.well) ? known : newCopy(rules);
  copies.set(rules.systems, copy);
  const { game, tries } = copy;
  const { world } = game;
  game.restore(snapshot);
  reseed(world, luck);
  // These only grow, and would slow every try.
  world.get(Pace).points = [];
  world.get(Counters).series = [];
  world.eachPlayer((each) => {
    Object.assign(world.get(Handling), { lockGuardMs: 0, bounceGuardMs: 0 });
    discardInputs(world, 0, () => true);
    for (const action of [...world.get(InputBuffer).down]) game.give(nameFor(action, each), UP);
    // A partner's piece would be in the way by now, or not. A new one comes in at the top.
    if (each !== player) for (const piece of ownPieces(world)) removePiece(world, piece);
  });
  tries.player = player;
  tries.playUntil(() => true);
  return copy;
}

/** Null if the game has ended by then. */
export function searchAt(
  position: Moment,
  effort: Effort,
  luck: number,
  change: (situation: Situation) => Situation,
  forced?: Move,
): TriedSearch | null {
  const { tries, ...learnt } = copyAt(position, luck);
  const situation = tries.game.world.clock.status === 'playing' && tries.situation();
  return situation ? new TriedSearch(tries, wantOf(position, learnt), change(situation), effort, forced) : null;
}

/** Our bot's moves, best first. */
export function answer(question: BotQuestion): Move[] {
  const { position, skill, luck } = question;
  if (!position) return think(question);
  const search = searchAt(position, skill, luck, (situation) => withinSkill(situation, skill));
  if (!search) return [];
  const [grid, tried] = [gridOf(search.tries.game.world), search.moves()];
  const moves = tried.map(({ pose, spin }) => ({ pose, spin }));
  const slipped = withSlip(moves, grid, question);
  // A slip may spoil the stack, but it doesn't lose the game outright.
  const isSlip = ({ pose }: Move): boolean => squaresKey(grid, pose) === squaresKey(grid, slipped[0].pose);
  return tried.find(isSlip)?.ending === 'playing' ? slipped : moves;
}

/** A question as plain data, for a worker. */
export interface SentQuestion extends Question {
  readonly position?: Omit<Moment, 'rules'> & { readonly rules: Pick<Replay, 'well' | 'systems' | 'scripts'> };
}

export function asSent({ position, ...question }: BotQuestion): SentQuestion {
  if (!position) return question;
  const { rules } = position;
  return {
    ...question,
    position: {
      ...position,
      rules: { well: rules.well, systems: replayedSystems(rules.systems), ...carriedBy(rules) },
    },
  };
}
