import type { DrawList } from '../../components/draw-list';
import { Progress } from '../../components/progress';
import { Queue, Well } from '../../components/resources';
import type { World } from '../../engine/world';
import { gridOf } from '../../entities/grid-index';
import { stackHeight } from '../../rules/grid';

/** The stack is in danger within this share of the field's height from the top. */
const DANGER_ZONE = 0.2;

/** What the HUD shows. Every field is a plain value, so that two readings are quick to compare. */
export interface Readings {
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly next: string;
  readonly previewBand: number;
  readonly inDanger: boolean;
}

export function takeReadings(world: World, { previewBand }: DrawList): Readings {
  const { pieces, previews } = world.get(Queue);
  return {
    ...world.get(Progress),
    next: pieces.slice(0, previews),
    previewBand,
    inDanger: stackHeight(gridOf(world)) >= world.get(Well).height * (1 - DANGER_ZONE),
  };
}

export function areSame(a: Readings, b: Readings): boolean {
  return (Object.keys(a) as (keyof Readings)[]).every((name) => a[name] === b[name]);
}
