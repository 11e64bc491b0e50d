import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Well } from '../../components/resources';
import { useHost } from '../host';
import { useGestures } from '../input/use-gestures';
import { measuresOf, sizeStyleOf } from '../looks/well-measures';
import type { BlockStage } from '../stage/block-stage';
import { PassingHelp, SideHelp } from './block-help';
import { CalloutView } from './callout-view';
import { AdviceView, OutlookView, PracticeTools } from './coach-view';
import type { HudProps } from './hud-props';
import { hudStateOf, useHudValue, type HudState } from './hud-state';
import { isEssential } from './hud-stats';
import { OwnButtons } from './own-buttons';
import { HudStats } from './stats';
import { TouchButtons } from './touch-buttons';
import { Countdown, HoldTray, Lanes, NextTray } from './trays';
import { WellView } from './well-view';

type BlockHudProps = HudProps & { readonly stage: BlockStage };
type LayoutProps = BlockHudProps & { readonly state: ReadonlySignal<HudState> };

/** The well with its trays and stats, and the buttons for fingers. */
export function BlockHud(props: BlockHudProps): JSX.Element {
  const { view, frame, area, layout, controls } = props;
  const { devices } = useHost();
  const state = useSignal(useMemo(() => hudStateOf(view, props, controls), []));
  useLayoutEffect(() => frame.subscribe(() => (state.value = hudStateOf(view, props, controls))), []);
  const keys = useHudValue(state, 'keys');
  const isShared = view.game.world.playerCount > 1 && !props.isAlone;
  useGestures(devices, area, isShared ? undefined : controls);
  const Layout = { full: FullLayout, compact: CompactLayout, bare: PlainWell }[layout];

  return (
    <>
      <Layout {...props} state={state} />
      {controls && devices.showsButtons && <TouchButtons controls={controls} keys={keys} />}
    </>
  );
}

function PlainWell({ view, stage, state, coach, overStage }: LayoutProps): JSX.Element {
  return (
    <WellView stage={stage} well={view.game.world.get(Well)}>
      {coach && view.phase.value !== 'over' && [<OutlookView coach={coach} />, <AdviceView coach={coach} />]}
      <Gauge state={state} />
      <Lanes state={state} />
      {overStage}
    </WellView>
  );
}

function FullLayout(props: LayoutProps): JSX.Element {
  const { view, frame, state, controls, best, hint, coach, overStage, corner } = props;
  const { game } = view;
  const keys = useHudValue(state, 'keys');
  const size = useMemo(() => sizeStyleOf(measuresOf(game.world.get(Well))), []);
  return (
    <div
      class="arena-slot"
      data-status={game.world.clock.status}
      data-danger={useHudValue(state, 'inDanger')}
      style={{ '--tempo': useHudValue(state, 'tempo'), ...size }}
    >
      <div class="arena">
        <div class="table">
          <div class="side before">
            <HoldTray state={state} />
            <CalloutView frame={frame} />
            <LiveStats state={state} />
          </div>
          <PlainWell
            {...props}
            overStage={
              <>
                {overStage}
                {controls && view.phase.value !== 'over' && <PassingHelp {...{ keys, hint, best }} />}
                <Countdown state={state} />
              </>
            }
          />
          <div class="side after">
            <NextTray state={state} />
            {controls && <OwnButtons controls={controls} keys={keys} />}
            <div class="hints">
              {controls && <SideHelp keys={keys} hint={hint} players={props.isAlone ? 1 : game.world.playerCount} />}
            </div>
          </div>
          {corner}
          {coach && <PracticeTools coach={coach} />}
        </div>
      </div>
    </div>
  );
}

function CompactLayout(props: LayoutProps): JSX.Element {
  const { frame, state, controls } = props;
  const keys = useHudValue(state, 'keys');
  return (
    <div class="compact-table">
      <PlainWell {...props} />
      <div class="compact-side">
        <HoldTray state={state} />
        <NextTray state={state} />
        {controls && <OwnButtons controls={controls} keys={keys} />}
        <LiveStats state={state} isCompact />
      </div>
      <CalloutView frame={frame} />
    </div>
  );
}

function LiveStats({ state, isCompact }: Pick<LayoutProps, 'state'> & { isCompact?: boolean }): JSX.Element {
  const stats = useHudValue(state, 'stats');
  return isCompact ? <HudStats class="compact-stats" stats={stats.filter(isEssential)} /> : <HudStats stats={stats} />;
}

/** The garbage that is on its way. */
function Gauge({ state }: Pick<LayoutProps, 'state'>): JSX.Element | null {
  const { texts } = useHost();
  const lines = useHudValue(state, 'incoming');
  return (
    lines && (
      <div class="gauge" role="meter" aria-label={texts.game.incoming} aria-valuenow={Math.ceil(lines[0] + lines[1])}>
        <i class="landing" style={{ '--lines': lines[0] }} />
        <i style={{ '--lines': lines[1] }} />
      </div>
    )
  );
}
