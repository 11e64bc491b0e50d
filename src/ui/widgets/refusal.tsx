import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reasonOf } from '../../locales/reason';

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

/** Likewise for work that throws its reason. `attempt` returns whether the work was done. */
export function useAttempt(about: unknown): [refusal: string | null, attempt: (work: () => void) => boolean] {
  const [refusal, refuse] = useRefusal(about);
  const attempt = (work: () => void): boolean => {
    try {
      work();
      refuse(null);
      return true;
    } catch (error) {
      refuse(reasonOf(error));
      return false;
    }
  };
  return [refusal, attempt];
}

/** Says what has gone wrong, if anything has. One that `scrolls` brings itself into view. */
export function Warning({ text, scrolls }: { text?: string | false | null; scrolls?: boolean }): JSX.Element | null {
  const warning = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (scrolls) warning.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return text ? (
    <p ref={warning} class="warning" role="alert">
      {text}
    </p>
  ) : null;
}
