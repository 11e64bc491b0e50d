import { useSignal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Well } from '../../components/resources';
import { actionsOf, uses } from '../../game/list-traits';
import { ACTIONS } from '../../rules/actions';
import { ruleOf } from '../../rulesets/resolved-rules';
import { useHost } from '../host';
import { useGestures } from '../input/use-gestures';
import type { BlockStage } from '../stage/block-stage';
import { AdviceView } from './advice-view';
import { PassingHelp, SideHelp } from './block-help';
import { CalloutView } from './callout-view';
import type { HudProps } from './hud-props';
import { hudStateOf, useHudValue, type HudState } from './hud-state';
import { modeStats, type StatsContext } from './mode-stats';
import { PracticeTools } from './practice-tools';
import { RecordMeter } from './record-meter';
import { countStat, Stats } from './stats';
import { TouchButtons } from './touch-buttons';
import { Countdown, HoldTray, NextTray } from './trays';
import { HEADROOM, WellView } from './well-view';

type BlockHudProps = HudProps & { readonly stage: BlockStage };
type LayoutProps = BlockHudProps & { readonly state: ReadonlySignal<HudState> };

/** The well with its trays and stats, and the buttons for fingers. */
export function BlockHud(props: BlockHudProps): JSX.Element {
  const { view, frame, area, layout, controls } = props;
  const { devices } = useHost();
  const state = useSignal(hudStateOf(view));
  useLayoutEffect(() => frame.subscribe(() => (state.value = hudStateOf(view))), []);
  useGestures(devices, area, controls);
  const Layout = { full: FullLayout, compact: CompactLayout, bare: PlainWell }[layout];

  return (
    <>
      <Layout {...props} state={state} />
      {controls && devices.showsButtons && (
        <TouchButtons controls={controls} actions={layout === 'full' ? actionsOf(view.game) : ACTIONS} />
      )}
    </>
  );
}

function PlainWell({ view, stage, coach, overStage }: LayoutProps): JSX.Element {
  return (
    <WellView stage={stage} well={view.game.world.get(Well)}>
      {coach && view.phase.value !== 'over' && <AdviceView coach={coach} />}
      {overStage}
    </WellView>
  );
}

function FullLayout(props: LayoutProps): JSX.Element {
  const { view, frame, state, controls, rankedBy, best, hint, coach, overStage, corner } = props;
  const { game } = view;
  const { width, height } = game.world.get(Well);
  return (
    <div
      class="arena-slot"
      data-status={game.world.clock.status}
      data-danger={useHudValue(state, 'inDanger')}
      style={{ '--level': useHudValue(state, 'level'), '--columns': width, '--rows': height + HEADROOM }}
    >
      <div class="arena">
        <div class="table">
          <div class="side before">
            <HoldTray state={state} />
            <CalloutView frame={frame} />
            <ModeStats {...{ game, rankedBy, best, state }} />
            {/* In a replay, the record is the one of its day. */}
            {uses(game, 'record-color') && <RecordMeter state={state} best={Number(ruleOf(game, 'bestScore'))} />}
          </div>
          <PlainWell
            {...props}
            overStage={
              <>
                {overStage}
                {controls && view.phase.value !== 'over' && <PassingHelp {...{ game, hint, best }} />}
                <Countdown state={state} />
              </>
            }
          />
          <div class="side after">
            <NextTray state={state} />
            <div class="hints">{controls && <SideHelp game={game} hint={hint} />}</div>
          </div>
          {corner}
          {coach && <PracticeTools coach={coach} />}
        </div>
      </div>
    </div>
  );
}

function CompactLayout(props: LayoutProps): JSX.Element {
  const { frame, state } = props;
  return (
    <div class="compact-table">
      <PlainWell {...props} />
      <div class="compact-side">
        <HoldTray state={state} />
        <NextTray state={state} />
        <BasicStats state={state} />
      </div>
      <CalloutView frame={frame} />
    </div>
  );
}

function ModeStats({ state, ...contest }: StatsContext & Pick<LayoutProps, 'state'>): JSX.Element {
  return <Stats class="stats" stats={modeStats(useHost(), contest, state.value)} />;
}

function BasicStats({ state }: Pick<LayoutProps, 'state'>): JSX.Element {
  const { texts, format } = useHost();
  const counts = (['score', 'lines', 'level'] as const).map((name) =>
    countStat(format, texts.stats[name], state.value[name]),
  );
  return (
    <Stats
      class="compact-stats"
      stats={[...counts, { label: texts.stats.time, value: format.time(state.value.timeMs) }]}
    />
  );
}
