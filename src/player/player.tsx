import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { bannerOf } from '../runtime/lists/list-traits';
import type { GameDisplay } from './game-display';
import { useHost } from './host';
import type { HudProps } from './hud/hud-props';
import { SharedInput } from './input/shared-input';
import { usePlayDevices, type Commands } from './input/use-play-devices';
import { attemptIn } from './loop/loop-view';
import { useFrames, type FrameOptions } from './use-frames';

interface PlayerProps
  extends
    Pick<
      HudProps,
      'view' | 'controls' | 'rankedBy' | 'figure' | 'mainStat' | 'best' | 'hint' | 'coach' | 'overStage' | 'isAlone'
    >,
    FrameOptions {
  readonly display: GameDisplay;
  readonly layout?: HudProps['layout'];
  /** While there are some, the keyboard and the gamepads play. */
  readonly commands?: Commands;
  /** What the banner says at the end, if not what the game has to say. */
  readonly verdict?: string;
  /** The name of the button in its corner, where that does not pause. */
  readonly pauseLabel?: string;
  /** For its own element. */
  readonly attributes?: JSX.IntrinsicElements['div'];
}

/** One game in one element: its loop, its input, its stage, its HUD and its sound. */
export function Player({
  display,
  layout = 'full',
  commands,
  attributes,
  verdict,
  pauseLabel,
  record,
  isSilent,
  afterFrame,
  overStage,
  ...shown
}: PlayerProps): JSX.Element {
  const { texts, devices } = useHost();
  const { view, controls, coach } = shown;
  const area = useRef<HTMLDivElement>(null);
  const frame = useFrames(view, display, { record, isSilent, afterFrame });
  const isShared = view.game.world.playerCount > 1 && !shown.isAlone;
  usePlayDevices(devices, isShared ? undefined : controls, commands, coach);
  const phase = view.phase.value;

  return (
    <div {...attributes} ref={area} class="playground" data-layout={layout} data-phase={phase}>
      {shown.hint && (
        <p class="level-hint above" dir="auto">
          {shown.hint}
        </p>
      )}
      <display.Hud
        key={view}
        {...{ ...shown, frame, area, layout }}
        overStage={
          <>
            {overStage}
            {phase === 'over' && <Banner view={view} verdict={verdict} />}
          </>
        }
        corner={
          controls &&
          layout === 'full' && (
            <button
              type="button"
              class="pause-button"
              aria-label={pauseLabel ?? texts.commands.pause}
              onClick={() => view.pause('player')}
            />
          )
        }
      />
      {isShared && controls && <SharedInput key={controls} {...{ controls, commands, coach, area }} />}
      {phase === 'waiting' && (
        <p class="waiting" role="status">
          {texts.game.waiting}
        </p>
      )}
    </div>
  );
}

function Banner({ view, verdict }: Pick<PlayerProps, 'view' | 'verdict'>): JSX.Element {
  const { texts } = useHost();
  const declared = useMemo(() => attemptIn(view, () => bannerOf(view.game)), [view]);
  const usual = view.game.world.clock.status === 'lost' ? texts.game.over : texts.game.finished;
  return (
    <p class="banner" role="alert">
      {view.hasWon ? texts.game.winner : declared ? texts.say(declared) : (verdict ?? usual)}
    </p>
  );
}
