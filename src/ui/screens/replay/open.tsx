import type { JSX } from 'preact';
import { catchUp } from '../../flows/catch-up';
import { findReplay } from '../../flows/find-replay';
import { figuresToKeep } from '../../flows/keep-game';
import { recordedGame } from '../../flows/recorded-game';
import type { Route } from '../../flows/route';
import { reasonOf } from '../../i18n/reason';
import { replayTexts } from '../../i18n/replay-texts';
import { tell } from '../../stores/notices';
import { refreshSaves } from '../../stores/saves';
import { ReplayLoop } from './replay-loop';
import { ReplayScreen } from './replay-screen';
import './replay.css';

/** Plays the replay through once, and shows it from its start. One that can't be played is reported. */
export async function openReplay(id: string, route: Route): Promise<JSX.Element | null> {
  try {
    const replay = await findReplay(id, route);
    const recorded = await recordedGame(replay);
    const playback = await catchUp(replay, recorded.game, replay.result.timeMs);
    if (!playback) return null;
    const figures = figuresToKeep(recorded.game, recorded);
    const loop = new ReplayLoop(replay, recorded.timeline);
    loop.togglePause();
    return <ReplayScreen key={loop} {...{ loop, recorded, figures }} mismatchAtMs={playback.mismatchAtMs} />;
  } catch (error) {
    tell(replayTexts.notOpened(reasonOf(error)));
    refreshSaves();
    return null;
  }
}
