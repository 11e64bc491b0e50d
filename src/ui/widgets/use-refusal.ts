import { useLayoutEffect, useState } from 'preact/hooks';

/** Why the last try was refused. That is shown until the player's next press, or until `about` is another thing. */
export function useRefusal<T = string>(about: unknown): [refusal: T | null, refuse: (why: T | null) => void] {
  const [told, setTold] = useState<{ why: T | null } | null>(null);
  useLayoutEffect(() => {
    if (!told) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    // Once the press has done its work: the page moves as the message goes.
    const drop = (): void => void setTimeout(() => setTold((now) => (now === told ? null : now)));
    window.addEventListener('pointerdown', () => window.addEventListener('click', drop, options), options);
    window.addEventListener('keydown', ({ key }) => key !== 'Shift' && drop(), options);
    return () => listening.abort();
  }, [told]);
  useLayoutEffect(() => setTold(null), [about]);
  return [told?.why ?? null, (why) => setTold(why === null ? null : { why })];
}
