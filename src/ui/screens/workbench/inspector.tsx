import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Active, Position } from '../../../components/cell';
import { Piece } from '../../../components/piece';
import { Well } from '../../../components/resources';
import type { Entity } from '../../../engine/component';
import type { World } from '../../../engine/world';
import { cellAt } from '../../../entities/grid-index';
import type { Square } from '../../../rules/shapes';
import { NumberField } from '../../parts/number-field';
import { HEADROOM } from '../../parts/well-view';
import { benchTexts } from '../../texts/bench-texts';
import type { Bench } from './bench';
import { EventLog, terse } from './event-log';

interface InspectorProps {
  readonly bench: Bench;
  readonly picked: Square;
  readonly onPick: (square: Square) => void;
}

/** The cell on a square and, if that is falling, its piece. */
function entitiesAt(world: World, square: Square): readonly Entity[] {
  const { x, y } = world.store(Position);
  const falling = world.all(Active).find((cell) => x[cell] === square.x && y[cell] === square.y);
  const locked = cellAt(world, square.x, square.y);
  return falling === undefined ? (locked === null ? [] : [locked]) : [falling, ...world.all(Piece)];
}

export function Inspector({ bench, picked, onPick }: InspectorProps): JSX.Element {
  const { world } = bench.session.game;
  const entities = useMemo(() => entitiesAt(world, picked), [world, picked, bench.instruments.value]);
  const upTo = (count: number): { default: number; min: number; max: number } => ({
    default: 0,
    min: 0,
    max: count - 1,
  });

  return (
    <>
      <div class="square-fields">
        <NumberField
          label={benchTexts.column}
          param={upTo(world.get(Well).width)}
          value={picked.x}
          onChange={(x) => onPick({ ...picked, x: Number(x) })}
        />
        <NumberField
          label={benchTexts.row}
          param={upTo(world.get(Well).height + HEADROOM)}
          value={picked.y}
          onChange={(y) => onPick({ ...picked, y: Number(y) })}
        />
      </div>
      <section class="entities" aria-label={benchTexts.cell}>
        {entities.length === 0 && <p class="note">{benchTexts.noCell}</p>}
        {entities.map((entity) => (
          <>
            <h3 class="caption">{benchTexts.entity(entity)}</h3>
            {world.componentsOf(entity).map((component) => (
              <p class="datum">
                <strong>{component.name}</strong>{' '}
                {terse(
                  Object.fromEntries(
                    Object.entries(world.store(component)).map(([field, column]) => [field, column[entity]]),
                  ),
                )}
              </p>
            ))}
          </>
        ))}
      </section>
      <EventLog bench={bench} />
    </>
  );
}
