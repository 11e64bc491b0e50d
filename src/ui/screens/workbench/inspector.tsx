import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Active, Position } from '../../../components/cell';
import { Piece } from '../../../components/piece';
import { Well } from '../../../components/resources';
import type { Entity } from '../../../engine/component';
import { plainName } from '../../../engine/own-name';
import type { World } from '../../../engine/world';
import { cellAt } from '../../../entities/grid-index';
import { cellsOf } from '../../../entities/piece';
import type { Square } from '../../../geometry/shapes';
import { workbenchTexts } from '../../../locales/en/workbench';
import { formatTime } from '../../../locales/format';

import { measuresOf } from '../../../player/looks/well-measures';
import { NumberField } from '../../widgets/number-field';
import type { WorkbenchSession } from './workbench-session';

interface InspectorProps {
  readonly session: WorkbenchSession;
  readonly picked: Square;
  readonly onPick: (square: Square) => void;
}

/** The cell on a square and, if that is falling, its piece. */
function entitiesAt(world: World, square: Square): readonly Entity[] {
  const { x, y } = world.store(Position);
  const falling = world.all(Active).find((cell) => x[cell] === square.x && y[cell] === square.y);
  const locked = cellAt(world, square.x, square.y);
  return falling === undefined
    ? locked === null
      ? []
      : [locked]
    : [falling, ...world.all(Piece).filter((piece) => cellsOf(world, piece).includes(falling))];
}

export function Inspector({ session, picked, onPick }: InspectorProps): JSX.Element {
  const { world } = session.loop.game;
  const entities = useMemo(() => entitiesAt(world, picked), [world, picked, session.instruments.value]);
  const upTo = (count: number): { default: number; min: number; max: number } => ({
    default: 0,
    min: 0,
    max: count - 1,
  });

  return (
    <>
      <div class="square-fields">
        <NumberField
          label={workbenchTexts.column}
          param={upTo(world.get(Well).width)}
          value={picked.x}
          onChange={(x) => onPick({ ...picked, x: Number(x) })}
        />
        <NumberField
          label={workbenchTexts.row}
          param={upTo(measuresOf(world.get(Well)).rows)}
          value={picked.y}
          onChange={(y) => onPick({ ...picked, y: Number(y) })}
        />
      </div>
      <section class="entities" aria-label={workbenchTexts.cell}>
        {entities.length === 0 && <p class="note">{workbenchTexts.noCell}</p>}
        {entities.map((entity) => (
          <>
            <h3 class="caption">{workbenchTexts.entity(entity)}</h3>
            {world.componentsOf(entity).map((component) => (
              <p class="datum">
                <strong>{plainName(component.name)}</strong> {terse(world.valuesOf(entity, component))}
              </p>
            ))}
          </>
        ))}
      </section>
      <EventLog session={session} />
    </>
  );
}

/** Lies over the well, and tells which square is clicked. */
export function SquarePicker({
  width,
  picked,
  onPick,
}: {
  width: number;
  picked: Square | null;
  onPick: (square: Square) => void;
}): JSX.Element {
  const pick = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const cellPx = box.width / width;
    onPick({ x: Math.floor((clientX - box.left) / cellPx), y: Math.floor((box.bottom - clientY) / cellPx) });
  };
  return (
    <div class="picker" onClick={pick}>
      {picked && <i style={{ '--x': picked.x, '--y': picked.y }} />}
    </div>
  );
}

const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Math.round(value * 100) / 100 : value;

const terse = (data: object): string =>
  JSON.stringify(data, rounded).slice(1, -1).replaceAll('"', '').replace(/[:,]/g, '$& ');

export function EventLog({ session }: { session: WorkbenchSession }): JSX.Element {
  const { events } = session.instruments.value;
  return (
    <section class="event-log" aria-label={workbenchTexts.events}>
      <h2 class="caption">{workbenchTexts.events}</h2>
      {events.length === 0 && <p class="note">{workbenchTexts.noEvents}</p>}
      {events.map(({ timeMs, name, data }) => (
        <p class="datum">
          {formatTime(timeMs)} <strong>{plainName(name)}</strong> {terse(data)}
        </p>
      ))}
    </section>
  );
}
