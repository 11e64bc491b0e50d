import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameKey } from '../../../formats/bindings';
import { problem } from '../../../formats/problems';
import { keysOf } from '../../../game/list-traits';
import { hasIcon, Icon } from '../../../player/hud/icon';
import { Player } from '../../../player/player';
import { idOf } from '../../../storage/game-store';
import { CopyBoard } from '../../flows/files/copy-board';
import type { GameFigures } from '../../flows/game-record';
import { describeOutcome, modeTitle } from '../../flows/mode-words';
import type { RecordedGame } from '../../flows/recorded-game';
import { playFrom } from '../../flows/resume-game';
import { goUp, showReview } from '../../flows/route';
import { say } from '../../i18n/declared';
import { reasonOf } from '../../i18n/reason';
import { replayTexts } from '../../i18n/replay-texts';
import { texts } from '../../i18n/texts';
import { modeNamed } from '../../stores/modes';
import { Button } from '../../widgets/button';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { ReplayActions } from './replay-actions';
import type { ReplayLoop } from './replay-loop';
import { refocusTimeline, ReplayTransport, transportKeys } from './replay-transport';

interface ReplayScreenProps {
  readonly loop: ReplayLoop;
  readonly recorded: RecordedGame;
  readonly figures: GameFigures;
  readonly mismatchAtMs: number | null;
}

export function ReplayScreen({ loop, recorded, figures, mismatchAtMs }: ReplayScreenProps): JSX.Element {
  const { adapter, game, style, leaderboard } = recorded;
  const { positionOf } = adapter;
  const name = modeTitle(style.mode);
  // Only when it leaves the screen, so that a replay that fails to open, or is cancelled, does it no harm.
  useLayoutEffect(() => game.dispose, []);
  const review = adapter.hasCoach ? (): void => showReview(idOf(loop.replay), loop.replay) : undefined;
  const takeOver = (): void => {
    loop.pause();
    const timeMs = loop.timeMs.peek();
    // Once the game is over, the last piece is the nearest thing left to play.
    const isOver = timeMs >= loop.endMs && figures.status !== 'playing';
    const fromMs = isOver ? (loop.timeline.starts.findLast((ms) => ms < timeMs) ?? 0) : timeMs;
    void playFrom(loop.replay, leaderboard, fromMs);
  };

  useScreenKeys({ ...transportKeys(loop), Escape: goUp, KeyT: takeOver, KeyV: review });

  return (
    <main class="replay">
      <Player
        display={adapter.display}
        view={loop}
        rankedBy={leaderboard.rankedBy}
        figure={leaderboard.figure}
        mainStat={modeNamed(style.mode)?.mainStat}
      />
      <section class="card deck" onClick={refocusTimeline}>
        <div class="heading">
          <h1>
            <bdi>{replayTexts.title(name)}</bdi>
          </h1>
          <p class="note">
            {loop.replay.player && (
              <>
                <bdi>{loop.replay.player}</bdi> ·{' '}
              </>
            )}
            {describeOutcome(leaderboard, figures)}
          </p>
        </div>
        {mismatchAtMs !== null && (
          <p class="warning" role="alert">
            {reasonOf(problem('mismatch', mismatchAtMs))} {replayTexts.mismatch}
          </p>
        )}
        <KeyLights loop={loop} />
        <ReplayTransport loop={loop} turns={adapter.turns} />
        <div class="tools" data-row>
          <Button label={replayTexts.takeOver} shortcut="KeyT" onPress={takeOver} isPrimary />
          <Button label={texts.back} shortcut="Escape" onPress={goUp} />
        </div>
        <ReplayActions replay={loop.replay} figures={figures} name={name}>
          {review && <Button label={texts.review} shortcut="KeyV" onPress={review} />}
          {positionOf && <CopyBoard position={() => positionOf(game)} />}
        </ReplayActions>
      </section>
    </main>
  );
}

function KeyLights({ loop }: { loop: ReplayLoop }): JSX.Element {
  const pressed = loop.pressed.value.split(' ');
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
      {keysOf(loop.game).map((key) => (
        <span title={say(key.label)} data-action={key.commands[0]} data-lit={pressed.includes(key.action)}>
          {signOf(key)}
        </span>
      ))}
    </div>
  );
}
