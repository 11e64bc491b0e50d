import { useEffect, useState } from 'preact/hooks';
import type { Stage } from '../stage/stage';
import { reportLoadFailure } from '../state/notices';

let loading: Promise<Stage> | null = null;

/** The page's one stage. Pixi is most of the download, so it is fetched apart from the menu. */
export function loadStage(): Promise<Stage> {
  loading ??= import('../stage/stage')
    .then(({ Stage }) => Stage.create())
    .catch((error: unknown) => {
      loading = null;
      throw error;
    });
  return loading;
}

/** The stage, or null until it has loaded. */
export function useStage(): Stage | null {
  const [stage, setStage] = useState<Stage | null>(null);
  useEffect(() => void loadStage().then(setStage, reportLoadFailure), []);
  return stage;
}
