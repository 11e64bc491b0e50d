import type * as Rapier from '@dimforge/rapier2d-deterministic-compat';
import type { Placed, BodyShape } from './body';

let loaded: typeof Rapier | null = null;
let loading: Promise<void> | null = null;

/** Fetches Rapier, which is large. Nothing else here works until this is done. */
export function loadPhysics(): Promise<void> {
  loading ??= import('@dimforge/rapier2d-deterministic-compat')
    .then(async (module) => {
      await module.init();
      loaded = module;
    })
    .catch((error: unknown) => {
      loading = null;
      throw error;
    });
  return loading;
}

export function rapier(): typeof Rapier {
  if (!loaded) throw new Error('The physics has not been loaded.');
  return loaded;
}

export const radiansOf = (degrees = 0): number => (degrees * Math.PI) / 180;

export function rapierShapeOf(shape: BodyShape): Rapier.Shape {
  const { Ball, Cuboid, Segment } = rapier();
  if ('radius' in shape) return new Ball(shape.radius);
  if ('length' in shape) return new Segment({ x: -shape.length / 2, y: 0 }, { x: shape.length / 2, y: 0 });
  return new Cuboid(shape.width / 2, shape.height / 2);
}

function reachOf(shape: BodyShape): number {
  return 'radius' in shape ? shape.radius : 'length' in shape ? shape.length / 2 : (shape.width + shape.height) / 2;
}

/** It needs no space, so an editor can ask. */
export function overlap(a: Placed, b: Placed): boolean {
  const reach = reachOf(a.shape) + reachOf(b.shape);
  if (Math.abs(a.x - b.x) > reach || Math.abs(a.y - b.y) > reach) return false;
  return rapierShapeOf(a.shape).intersectsShape(a, radiansOf(a.angle), rapierShapeOf(b.shape), b, radiansOf(b.angle));
}
