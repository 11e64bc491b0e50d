import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Ammo, Cannon } from '../../components/pegs/resources';
import type { StatReading } from '../../engine/presentation/stats';
import type { GameKey } from '../../formats/settings/bindings';
import { aimInputOf, AMMO_KINDS, BOARD, CANNON, type AmmoKind } from '../../geometry/pegs/board';
import { useHost } from '../host';
import { attemptIn, type LoopView } from '../loop/loop-view';
import type { PegStage } from '../stage/peg-stage';
import { Disc } from './disc';
import type { HudProps } from './hud-props';
import { hudStatsOf } from './hud-stats';
import { Keys } from './keys';
import { OwnButtons } from './own-buttons';
import { HudStats } from './stats';

type PegHudProps = HudProps & { readonly stage: PegStage };

interface PegHudState {
  readonly stats: readonly StatReading[];
  readonly ammo: Readonly<Record<AmmoKind, number>>;
  readonly loaded: AmmoKind;
}

function stateOf(view: LoopView): PegHudState {
  const { world } = view.game;
  const stats = attemptIn(view, () => hudStatsOf(view.game, {})) ?? [];
  return { stats, ammo: { ...world.get(Ammo) }, loaded: world.get(Cannon).loaded };
}

/** The board with its stats and its ammunition. */
export function PegHud({ view, frame, stage, controls, hint, overStage, corner }: PegHudProps): JSX.Element {
  const { texts, format } = useHost();
  const state = useSignal(stateOf(view));
  const follow = (): void => {
    const next = stateOf(view);
    if (JSON.stringify(next) !== JSON.stringify(state.peek())) state.value = next;
  };
  useLayoutEffect(() => frame.subscribe(follow), []);
  const { stats, ammo, loaded } = state.value;

  return (
    <div class="peg-arena">
      <div class="peg-table">
        <HudStats stats={stats} />
        <Board stage={stage} controls={controls} />
        <div class="ammo" role="group" aria-label={texts.pegHud.balls}>
          {AMMO_KINDS.map((kind) => (
            <button
              type="button"
              class="button"
              aria-pressed={kind === loaded}
              aria-disabled={!controls || ammo[kind] === 0}
              onClick={({ timeStamp }) => kind !== loaded && controls?.tap('hold', timeStamp)}
            >
              <svg class="icon" viewBox="-1 -1 2 2" aria-hidden="true">
                <Disc kind={`${kind} ball`} x={0} y={0} radius={1} />
              </svg>
              <span class="word">{texts.pegHud.ammo[kind]}</span>
              {format.number(ammo[kind])}
            </button>
          ))}
        </div>
        {controls && <OwnButtons controls={controls} keys={controls.keys} />}
        {controls && <Help hint={hint} keys={controls.keys} />}
      </div>
      {corner}
      {overStage}
    </div>
  );
}

function Help({ hint, keys }: { hint?: string; keys: readonly GameKey[] }): JSX.Element {
  const { texts, devices, labels } = useHost();
  const names = [...new Set(keys.map(({ label }) => texts.say(label)))];
  // A key's later commands are there for the gamepad.
  const labelOf = ({ commands }: GameKey): string[] =>
    [labels.of(commands[devices.inUse.value === 'gamepad' ? commands.length - 1 : 0], keys) ?? []].flat();
  return (
    <div class="peg-help">
      {hint && (
        <p class="level-hint" dir="auto">
          {hint}
        </p>
      )}
      {devices.inUse.value !== 'gamepad' && (
        <p class="note">{devices.inUse.value === 'touch' ? texts.pegHud.byTouch : texts.pegHud.byMouse}</p>
      )}
      {devices.inUse.value !== 'touch' && (
        <dl class="guide note">
          {names.map((name) => (
            <div>
              <dt>{name}</dt>
              <dd>
                <Keys labels={keys.filter(({ label }) => texts.say(label) === name).flatMap(labelOf)} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

/** A mouse aims as it moves and fires as it is pressed. A finger aims while it is down, and fires as it lifts. */
function Board({ stage, controls }: Pick<PegHudProps, 'stage' | 'controls'>): JSX.Element {
  const { texts } = useHost();
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return undefined;
    const fit = (): void =>
      stage.resize(Math.max(Math.round((element.clientWidth * devicePixelRatio) / BOARD.width), 2));
    element.append(stage.surface.canvas);
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage]);

  /** Returns whether the pointer is below the cannon. */
  const aim = ({ clientX, clientY, timeStamp }: PointerEvent): boolean => {
    const { left, bottom, width } = stage.surface.canvas.getBoundingClientRect();
    const scale = BOARD.width / width;
    const input = aimInputOf({ x: (clientX - left) * scale - CANNON.x, y: (bottom - clientY) * scale - CANNON.y });
    if (input !== null) controls?.loop.send('aim', input, timeStamp);
    return input !== null;
  };
  const fire = (event: PointerEvent): void => {
    if (event.button === 2) controls?.tap('hold', event.timeStamp);
    else if (aim(event)) controls?.tap('hard-drop', event.timeStamp);
  };

  return (
    <div class="board-slot">
      <div
        ref={board}
        class="peg-board"
        role="img"
        aria-label={texts.pegHud.board}
        onPointerMove={aim}
        onPointerDown={(event) => (event.pointerType === 'mouse' ? fire(event) : aim(event))}
        onPointerUp={(event) => event.pointerType !== 'mouse' && fire(event)}
        onContextMenu={(event) => event.preventDefault()}
      />
    </div>
  );
}
