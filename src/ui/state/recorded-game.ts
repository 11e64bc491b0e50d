import type { AnyReplay } from '../../formats/replay';
import { gameAtStart } from '../../game/playback';
import { modeOfBoard } from '../../game/ranking';
import { leaderboardOfReplay } from '../../game/replay-board';
import type { Run } from '../../game/run';
import { Timeline } from '../../game/timeline';
import { TUNED_PREFIX } from '../../modes/support/mode';
import { tunedModes } from './modes';
import { challengeOfReplay, type Challenge } from './play-style';
import type { Table } from './table';

interface RecordedGame {
  readonly game: Run;
  readonly timeline: Timeline;
  readonly challenge: Challenge;
  readonly table?: Table;
}

/** A replay's game at its start, with what shows it. Pegs is fetched only for a replay of Pegs. */
export async function recordedGame(replay: AnyReplay): Promise<RecordedGame> {
  if (!('level' in replay)) {
    const game = gameAtStart(replay);
    const board = replay.mode.startsWith(TUNED_PREFIX) ? leaderboardOfReplay(replay, tunedModes.peek()) : undefined;
    const challenge = challengeOfReplay(board ? modeOfBoard(board.key) : replay.mode, game.resolvedRules, board);
    return { game, timeline: new Timeline(game), challenge };
  }
  const table = await (await import('../screens/pegs/table')).loadPegTable();
  const game = table.gameAtStart(replay);
  return {
    game,
    table,
    timeline: new Timeline(game, table.milestones),
    challenge: challengeOfReplay(replay.mode, game),
  };
}
