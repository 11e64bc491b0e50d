import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadModeAdapter } from '../../play/game-adapter';
import { appearance } from '../../stores/appearance';
import { Skyline } from '../../widgets/skyline';

/** Behind the menu: a still stack at first, and the autoplayer once it has loaded, unless motion is unwanted. */
export function Backdrop(): JSX.Element {
  const [demo, setDemo] = useState<JSX.Element | null>(null);
  const isStill = appearance.value.effects === 'off';
  useEffect(() => {
    if (isStill) return;
    Promise.all([import('./demo'), loadModeAdapter()]).then(
      ([{ Demo }, { display }]) => setDemo(<Demo display={display} />),
      () => undefined,
    );
  }, [isStill]);
  return demo && !isStill ? demo : <Skyline />;
}
