import { useEffect, useState } from 'preact/hooks';
import type { Stage } from '../stage/stage';
import { reportLoadFailure } from '../state/notices';
import { once } from '../state/once';

/** The page's one stage. Pixi is most of the download, so it is fetched apart from the menu. */
export const loadStage = once(async () => (await import('../stage/stage')).Stage.create());

/** The stage, or null until it has loaded. */
export function useStage(): Stage | null {
  const [stage, setStage] = useState<Stage | null>(null);
  useEffect(() => void loadStage().then(setStage, reportLoadFailure), []);
  return stage;
}
