import { HIGHEST_FIGURE, Progress } from '../components/progress';
import type { World } from '../engine/world';

export function addPoints(world: World, points: number): void {
  const progress = world.get(Progress);
  progress.score = Math.min(progress.score + points, HIGHEST_FIGURE);
}
