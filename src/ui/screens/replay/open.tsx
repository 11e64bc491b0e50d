import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { AnyReplay } from '../../../formats/replay';
import { loadReplay } from '../../../storage/game-store';
import { loadStage } from '../../play/load-stage';
import { catchUp } from '../../state/catch-up';
import { figuresToKeep } from '../../state/keep-game';
import { tell } from '../../state/notices';
import { recordedGame } from '../../state/recorded-game';
import { route, type Route } from '../../state/route';
import { database, refreshSaves } from '../../state/saves';
import { replayTexts } from '../../texts/replay-texts';
import { reasonOf } from '../../texts/reason';
import { ReplayScreen } from './replay-screen';
import { Viewing } from './viewing';
import '../../styles/replay.css';

/** Where Escape leads. It stays the same when one replay is opened over another. */
let wayBack: Route = { screen: 'menu' };

/** Plays a checked replay, or the stored one with an id, through once. One that can't be played is reported. */
export async function openReplay(source: AnyReplay | string): Promise<FunctionComponent | null> {
  try {
    const replay = typeof source === 'string' ? await loadReplay(database, source) : source;
    if (!replay) throw new Error(replayTexts.gone);
    const { game, challenge, timeline, table } = await recordedGame(replay);
    const [stage, playback] = await Promise.all([loadStage(), catchUp(replay, game, replay.result.timeMs)]);
    if (!playback) return null;
    const shown = {
      challenge,
      table,
      stage,
      figures: figuresToKeep(game, challenge),
      mismatchAtMs: playback.mismatchAtMs,
    };
    const viewing = new Viewing(replay, timeline);
    viewing.togglePause();
    const { screen } = route.value;
    if (screen !== 'replay') wayBack = screen === 'game' ? { screen: 'menu' } : route.value;
    return function Viewer() {
      // Only when it leaves the screen, so that a replay that fails to open, or is cancelled, does it no harm.
      useLayoutEffect(() => game.dispose, []);
      return <ReplayScreen {...shown} viewing={viewing} onLeave={() => (route.value = wayBack)} />;
    };
  } catch (error) {
    tell(replayTexts.notOpened(reasonOf(error)));
    refreshSaves();
    return null;
  }
}
