import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Skyline } from '../art/skyline';
import { loadStage } from '../play/load-stage';
import type { Stage } from '../stage/stage';
import { effectsLevel } from '../state/looks';

/** Behind the menu: a still stack at first, and the autoplayer once it has loaded, unless motion is unwanted. */
export function Backdrop(): JSX.Element {
  const [loaded, setLoaded] = useState<{ Demo: FunctionComponent<{ stage: Stage }>; stage: Stage } | null>(null);
  const isStill = effectsLevel.value === 'off';
  useEffect(() => {
    if (isStill) return;
    Promise.all([import('./demo'), loadStage()]).then(
      ([{ Demo }, stage]) => setLoaded({ Demo, stage }),
      () => undefined,
    );
  }, [isStill]);
  return loaded && !isStill ? <loaded.Demo stage={loaded.stage} /> : <Skyline />;
}
