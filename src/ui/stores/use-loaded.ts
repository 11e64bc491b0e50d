import { useEffect, useState } from 'preact/hooks';
import { savesEdition } from './saves';

/** What is read from storage under a key, or null until then. It is read again when the saves may have changed. */
export function useLoaded<T>(key: string, load: () => Promise<T>): T | null {
  const [loaded, setLoaded] = useState<{ key: string; value: T } | null>(null);
  useEffect(() => {
    let isCurrent = true;
    void load().then((value) => {
      if (isCurrent) setLoaded({ key, value });
    });
    return () => void (isCurrent = false);
  }, [key, savesEdition.value]);
  return loaded?.key === key ? loaded.value : null;
}
