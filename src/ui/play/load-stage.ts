import type { Stage } from '../stage/stage';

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
