import { useEffect, useState } from 'preact/hooks';
import type { Score } from '../../formats/saves/score';
import type { Leaderboard } from '../../runtime/leaderboards/ranking';
import { savesEdition, scores } from './saves';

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

/** A leaderboard's entries, or null while they load. */
export function useTopScores(leaderboard: Leaderboard): readonly Score[] | null {
  return useLoaded(leaderboard.key, () => scores.top(leaderboard));
}
