import type { AnyReplay } from '../../formats/replay';
import { gameAtStart } from '../../game/playback';
import type { Run } from '../../game/run';
import { Timeline } from '../../game/timeline';
import { challengeOfReplay, type Challenge } from './play-style';
import type { Table } from './table';

interface RecordedGame {
  readonly game: Run;
  readonly timeline: Timeline;
  readonly challenge: Challenge;
  readonly table?: Table;
}

/** A replay's game at its start, with what shows it. Pegs is fetched only for a replay of Pegs. */
export async function recordedGame(replay: AnyReplay, use: 'play' | 'watch'): Promise<RecordedGame> {
  if (!('level' in replay)) {
    const game = gameAtStart(replay);
    return { game, timeline: new Timeline(game), challenge: challengeOfReplay(replay.mode, game.resolvedRules) };
  }
  const table = await (await import('../screens/pegs/table')).loadPegTable();
  const game = table.gameAtStart(replay, use);
  return {
    game,
    table,
    timeline: new Timeline(game, table.milestones),
    challenge: challengeOfReplay(replay.mode, game),
  };
}
