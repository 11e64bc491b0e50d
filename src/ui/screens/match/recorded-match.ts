import { signal, type Signal } from '@preact/signals';
import { PieceSpawned } from '../../../components/events';
import type { PacePoint } from '../../../components/records';
import { Attack } from '../../../components/versus';
import { canonicalJson } from '../../../engine/digest';
import { stackHeightOf } from '../../../entities/rows';
import { isSame } from '../../../formats/reading/is-same';
import { problem } from '../../../formats/reading/problems';
import type { MatchReplay } from '../../../formats/replay/match-replay';
import { Heard } from '../../../formats/replay/match-reports';
import type { Replay } from '../../../formats/replay/replay';
import type { BlockGame } from '../../../runtime/blocks/block-game';
import { MatchWorld, type MatchScore, type RoundView, type SeatView } from '../../../runtime/match/match-world';
import { checkVerdict, heardIn, worldOfReplay } from '../../../runtime/match/play-match';
import { gameAtStart } from '../../../runtime/replay/playback';
import { Timeline } from '../../../runtime/replay/timeline';
import { catchUp } from '../../play/catch-up';
import { loadSandboxFor } from '../../../rulesets/scripts/fetch-sandbox';

/** One player's round. */
export interface RecordedBoard {
  readonly replay: Replay;
  readonly timeline: Timeline;
  readonly totals: { timeMs: number; pieces: number; made: number; sent: number };
  /** As each piece came in: the attack so far, and the stack's height. */
  readonly attack: readonly PacePoint[];
  readonly heights: readonly PacePoint[];
}

export interface RecordedMatch {
  readonly id: string;
  readonly replay: MatchReplay;
  readonly score: MatchScore;
  readonly isOver: boolean;
  /** `wins` are as each began. */
  readonly rounds: readonly {
    readonly boards: readonly RecordedBoard[];
    readonly view: RoundView;
    readonly wins: readonly number[];
    /** What the match showed at its seats, each time that this changed. */
    readonly shown: readonly { readonly atMs: number; readonly seats: readonly SeatView[] }[];
  }[];
  /** The round that is being looked at, in the result and in the viewer. */
  readonly shownRound: Signal<number>;
}

/** The viewer opens from the result, and needs the same. */
let last: RecordedMatch | null = null;

async function recordedBoard(replay: Replay): Promise<RecordedBoard | null> {
  const game = gameAtStart(replay);
  const [{ world }, timeline] = [game, new Timeline(game)];
  const [attack, heights]: PacePoint[][] = [[], []];
  const note = (): void => {
    const { timeMs } = world.clock;
    // Each keeps its value until now, and then steps.
    attack.push([timeMs, attack.at(-1)?.[1] ?? 0], [timeMs, world.get(Attack).made]);
    heights.push([timeMs, heights.at(-1)?.[1] ?? 0], [timeMs, stackHeightOf(world)]);
  };
  let isNoting = true;
  game.listen(({ name }) => isNoting && name === PieceSpawned.name && note());
  note();
  const playback = await catchUp(replay, game, replay.result.timeMs);
  if (!playback) return null;
  if (playback.mismatchAtMs !== null) throw problem('mismatch', playback.mismatchAtMs);
  note();
  isNoting = false;
  const { made, sent } = world.get(Attack);
  return {
    replay,
    timeline,
    attack,
    heights,
    totals: { timeMs: timeline.nowMs, pieces: timeline.locks.length, made, sent },
  };
}

const SAMPLE_MS = 250;

function followRound(state: MatchWorld, heard: Heard): RecordedMatch['rounds'][number]['shown'] {
  const shown = [{ atMs: 0, seats: state.seatViews() }];
  for (let atMs = SAMPLE_MS; atMs < heard.untilMs + SAMPLE_MS; atMs += SAMPLE_MS) {
    state.follow(heard, atMs);
    const seats = state.seatViews();
    if (!isSame(seats, shown[shown.length - 1].seats)) shown.push({ atMs: Math.min(atMs, heard.untilMs), seats });
  }
  checkVerdict(state);
  return shown;
}

/** Plays every board of a match through. Null if the player cancels. */
export async function recordedMatch(id: string, replay: MatchReplay): Promise<RecordedMatch | null> {
  const endOf = ({ rounds }: MatchReplay): string =>
    canonicalJson([rounds.length, rounds.at(-1)?.map(({ result }) => result)]);
  if (last?.id === id && endOf(last.replay) === endOf(replay)) return last;
  await loadSandboxFor(replay);
  const rounds: RecordedMatch['rounds'][number][] = [];
  const state = worldOfReplay(replay);
  for (const replays of replay.rounds) {
    const boards: RecordedBoard[] = [];
    for (const each of replays) {
      const board = await recordedBoard(each);
      if (!board) return null;
      boards.push(board);
    }
    const { wins } = state.score();
    state.beginRound(boards.map(({ timeline }) => timeline.game as BlockGame));
    const shown = followRound(state, heardIn(replay, rounds.length));
    rounds.push({ boards, wins, shown, view: state.view() });
  }
  return (last = {
    id,
    replay,
    score: state.score(),
    isOver: state.isOver,
    rounds,
    shownRound: signal(rounds.length - 1),
  });
}
