import type { JSX } from 'preact';
import { checkScore } from '../../../formats/saves/score';
import { replayTexts } from '../../../locales/en/replays';
import { reasonOf } from '../../../locales/reason';
import { load } from '../../../storage/records';
import { catchUp } from '../../play/catch-up';
import { figuresToKeep } from '../../play/game-record';
import { findReplay, recordedGame } from '../../play/recorded-game';
import type { Route } from '../../route/route';
import { tell } from '../../stores/notices';
import { database, refreshSaves } from '../../stores/saves';
import { Playhead } from './playhead';
import { ReplayScreen } from './replay-screen';
import './replay.css';

/** Plays the replay through once, and shows it from its start. One that can't be played is reported. */
export async function openReplay(id: string, route: Route): Promise<JSX.Element | null> {
  try {
    const [found, entries] = await Promise.all([findReplay(id, route), load(database, 'scores', checkScore, id)]);
    // The name on its entry here goes along when it is shared.
    const player = found.player ?? entries.at(0)?.name;
    const replay = player ? { ...found, player } : found;
    const recorded = await recordedGame(replay);
    const playback = await catchUp(replay, recorded.game, replay.result.timeMs);
    if (!playback) return null;
    const figures = figuresToKeep(recorded.game, recorded);
    const playhead = new Playhead([{ replay, timeline: recorded.timeline }]);
    return <ReplayScreen key={playhead} {...{ playhead, recorded, figures }} mismatchAtMs={playback.mismatchAtMs} />;
  } catch (error) {
    tell(replayTexts.notOpened(reasonOf(error)));
    refreshSaves();
    return null;
  }
}
