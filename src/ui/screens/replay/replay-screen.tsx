import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { problem } from '../../../formats/reading/problems';
import { REPLAY } from '../../../formats/replay/replay';
import type { GameKey } from '../../../formats/settings/bindings';
import { say } from '../../../locales/chosen-language';
import { texts } from '../../../locales/en/core';
import { replayTexts } from '../../../locales/en/replays';
import { reasonOf } from '../../../locales/reason';
import { hasIcon, Icon } from '../../../player/hud/icon';
import { Player } from '../../../player/player';
import { keysOf } from '../../../runtime/lists/list-traits';
import { addGame, idOf, loadGame, setPinned } from '../../../storage/game-store';
import { CopyBoard, ShareButtons } from '../../files/copy-button';
import type { GameFigures } from '../../play/game-record';
import { describeResult, modeTitle } from '../../play/mode-words';
import type { RecordedGame } from '../../play/recorded-game';
import { playFrom } from '../../play/resume-game';
import { goUp, showReview } from '../../route/route';
import { modeNamed } from '../../stores/modes';
import { forgetDismissals } from '../../stores/notices';
import { database, refreshSaves } from '../../stores/saves';
import { useLoaded } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';
import { Warning } from '../../widgets/refusal';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import type { Playhead } from './playhead';
import { refocusTimeline, ReplayTransport, transportKeys } from './replay-transport';
import { ScriptNote } from '../../files/script-note';

interface ReplayScreenProps {
  readonly playhead: Playhead;
  readonly recorded: RecordedGame;
  readonly figures: GameFigures;
  readonly mismatchAtMs: number | null;
}

export function ReplayScreen({ playhead, recorded, figures, mismatchAtMs }: ReplayScreenProps): JSX.Element {
  const { adapter, game, style, leaderboard } = recorded;

  // Only when it leaves the screen, so that a replay that fails to open, or is cancelled, does it no harm.
  useLayoutEffect(() => game.dispose, []);
  const review = 'well' in playhead.replay ? (): void => showReview(idOf(playhead.replay), playhead.replay) : undefined;
  const takeOver = (): void => {
    playhead.loop.pause('player');
    const timeMs = playhead.timeMs.peek();
    // Once the game is over, the last piece is the nearest thing left to play.
    const isOver = timeMs >= playhead.endMs && figures.status !== 'playing';
    const fromMs = isOver ? (playhead.timeline.starts.findLast((ms) => ms < timeMs) ?? 0) : timeMs;
    void playFrom(playhead.replay, leaderboard, fromMs);
  };

  useScreenKeys({ ...transportKeys(playhead), Escape: goUp, KeyT: takeOver, KeyV: review });

  return (
    <main class="replay">
      <Player
        display={adapter.display}
        view={playhead.loop}
        rankedBy={leaderboard.rankedBy}
        figure={leaderboard.figure}
        mainStat={modeNamed(style.mode)?.mainStat}
      />
      <section class="card deck" onClick={refocusTimeline}>
        <div class="heading">
          <h1>
            <bdi>{replayTexts.title(modeTitle(style.mode))}</bdi>
          </h1>
          <p class="note">
            {playhead.replay.player && (
              <>
                <bdi>{playhead.replay.player}</bdi> ·{' '}
              </>
            )}
            {describeResult(leaderboard, figures)}
          </p>
        </div>
        <Warning
          text={mismatchAtMs !== null && `${reasonOf(problem('mismatch', mismatchAtMs))} ${replayTexts.mismatch}`}
        />
        <ScriptNote scripts={playhead.replay.scripts} />
        <KeyLights playhead={playhead} />
        <ReplayTransport playhead={playhead} steps={adapter.steps} />
        <div class="tools" data-row>
          <Button label={replayTexts.takeOver} shortcut="KeyT" onPress={takeOver} isPrimary />
          <Button label={texts.back} shortcut="Escape" onPress={goUp} />
        </div>
        <ReplayActions {...{ playhead, recorded, figures, review }} />
      </section>
    </main>
  );
}

function KeyLights({ playhead }: { playhead: Playhead }): JSX.Element {
  const pressed = playhead.pressed.value.split(' ');
  const signOf = ({ label, commands: [command] }: GameKey): ComponentChildren => {
    if (command === 'rotate-180') return '180°';
    return hasIcon(command) ? (
      <Icon name={command} />
    ) : command === 'hold' ? (
      <Icon name="swap" />
    ) : (
      say(label).slice(0, 3)
    );
  };
  return (
    <div class="key-lights" aria-hidden="true">
      {keysOf(playhead.loop.game).map((key) => (
        <span title={say(key.label)} data-action={key.commands[0]} data-lit={pressed.includes(key.action)}>
          {signOf(key)}
        </span>
      ))}
    </div>
  );
}

type ReplayActionsProps = Omit<ReplayScreenProps, 'mismatchAtMs'> & { readonly review?: () => void };

/** The ways to keep a replay or pass it on. */
function ReplayActions({ playhead, recorded, figures, review }: ReplayActionsProps): JSX.Element {
  const { replay } = playhead;
  const { positionOf } = recorded.adapter;
  const id = useMemo(() => idOf(replay), [replay]);
  const isPinned = useLoaded(id, () => loadGame(database, id))?.isPinned ?? false;

  const togglePin = async (): Promise<void> => {
    forgetDismissals();
    if (isPinned) await setPinned(database, id, false);
    else await addGame(database, { ...figures, id, kind: 'opened', isPinned: true }, replay);
    refreshSaves();
  };

  return (
    <div class="tools minor" data-row>
      <Button label={isPinned ? replayTexts.unpin : replayTexts.pin} onPress={() => void togglePin()} />
      <ShareButtons format={REPLAY} data={replay} name={`${modeTitle(recorded.style.mode)}-${id.slice(0, 6)}`} />
      {review && <Button label={texts.review} shortcut="KeyV" onPress={review} />}
      {positionOf && <CopyBoard position={() => positionOf(recorded.game)} />}
    </div>
  );
}
