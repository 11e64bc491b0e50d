import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Ammo, Cannon } from '../../../components/pegs/resources';
import { Target } from '../../../components/progress';
import { aimInputOf } from '../../../rules/pegs/aim';
import { AMMO_KINDS, BOARD, CANNON, type AmmoKind } from '../../../rules/pegs/board';
import { deviceInUse } from '../../devices/device-in-use';
import { boundLabel } from '../../devices/input-labels';
import { Keys } from '../../parts/keys';
import { Stats, type Figure } from '../../parts/stats';
import type { Controls } from '../../play/controls';
import type { TimedEvent } from '../../play/session';
import { useFrames, type Show } from '../../play/use-frames';
import { createPegPart } from '../../sounds/peg-part';
import type { PegStage } from '../../stage/peg-stage';
import { formatNumber } from '../../texts/format';
import { pegTexts } from '../../texts/peg-texts';
import { levelFigures } from '../game/level-figures';
import { Disc } from './item-art';

interface PegArenaProps {
  readonly show: Show;
  readonly stage: PegStage;
  readonly controls?: Controls;
  readonly hint?: string;
  readonly afterFrame?: (events: readonly TimedEvent[]) => void;
}

function readingsOf({ game }: Show): { figures: Figure[]; ammo: Record<AmmoKind, number>; loaded: AmmoKind } {
  const { world, systems } = game;
  const ammo = { ...world.get(Ammo) };
  const balls = { label: pegTexts.balls, value: formatNumber(ammo.grey + ammo.spooky) };
  const figures = levelFigures(
    systems,
    { ...game.standing(), targets: world.all(Target).length },
    [balls],
    pegTexts.pegs,
  );
  return { figures, ammo, loaded: world.get(Cannon).loaded };
}

/** The board with its figures and its ammunition. */
export function PegArena({ show, stage, controls, hint, afterFrame }: PegArenaProps): JSX.Element {
  const readings = useSignal(readingsOf(show));
  const part = useMemo(createPegPart, [show]);
  useFrames(
    show,
    stage,
    (events) => {
      const next = readingsOf(show);
      if (JSON.stringify(next) !== JSON.stringify(readings.peek())) readings.value = next;
      afterFrame?.(events);
    },
    { part },
  );
  const { figures, ammo, loaded } = readings.value;

  return (
    <div class="peg-arena">
      <div class="peg-table">
        <Stats class="stats" figures={figures} />
        <Board stage={stage} controls={controls} />
        <div class="ammo" role="group" aria-label={pegTexts.balls}>
          {AMMO_KINDS.map((kind) => (
            <button
              type="button"
              class="button"
              aria-pressed={kind === loaded}
              aria-disabled={!controls}
              onClick={({ timeStamp }) => kind !== loaded && controls?.tap('hold', timeStamp)}
            >
              <svg class="icon" viewBox="-1 -1 2 2" aria-hidden="true">
                <Disc kind={`${kind} ball`} x={0} y={0} radius={1} />
              </svg>
              <span class="word">{pegTexts.ammo[kind]}</span>
              {formatNumber(ammo[kind])}
            </button>
          ))}
        </div>
        {controls && <Help hint={hint} />}
      </div>
    </div>
  );
}

function Help({ hint }: { hint?: string }): JSX.Element {
  const rows = [
    ['aim', ['left', 'right']],
    ['fire', [deviceInUse.value === 'gamepad' ? 'rotate-ccw' : 'hard-drop']],
    ['switch', ['hold']],
  ] as const;
  return (
    <div class="peg-help">
      {hint && (
        <p class="level-hint" dir="auto">
          {hint}
        </p>
      )}
      {deviceInUse.value !== 'gamepad' && (
        <p class="note">{deviceInUse.value === 'touch' ? pegTexts.byTouch : pegTexts.byMouse}</p>
      )}
      {deviceInUse.value !== 'touch' && (
        <dl class="guide note">
          {rows.map(([name, actions]) => (
            <div>
              <dt>{pegTexts.commands[name]}</dt>
              <dd>
                <Keys labels={actions.flatMap((action) => boundLabel(action) ?? [])} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

/** A mouse aims as it moves and fires as it is pressed. A finger aims while it is down, and fires as it lifts. */
function Board({ stage, controls }: Pick<PegArenaProps, 'stage' | 'controls'>): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return undefined;
    const fit = (): void =>
      stage.resize(Math.max(Math.round((element.clientWidth * devicePixelRatio) / BOARD.width), 2));
    element.append(stage.canvas);
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage]);

  /** Returns whether the pointer is below the cannon. */
  const aim = ({ clientX, clientY, timeStamp }: PointerEvent): boolean => {
    const { left, bottom, width } = stage.canvas.getBoundingClientRect();
    const scale = BOARD.width / width;
    const input = aimInputOf({ x: (clientX - left) * scale - CANNON.x, y: (bottom - clientY) * scale - CANNON.y });
    if (input !== null) controls?.session.send('aim', input, timeStamp);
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
        aria-label={pegTexts.board}
        onPointerMove={aim}
        onPointerDown={(event) => (event.pointerType === 'mouse' ? fire(event) : aim(event))}
        onPointerUp={(event) => event.pointerType !== 'mouse' && fire(event)}
        onContextMenu={(event) => event.preventDefault()}
      />
    </div>
  );
}
