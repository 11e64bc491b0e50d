import { useEffect, useState } from 'preact/hooks';
import type { Score } from '../../formats/score';
import type { Leaderboard } from '../../game/ranking';
import { scores } from '../state/saves';

/** A leaderboard's entries, or null while they load. They are read again on coming back from another tab. */
export function useTopScores(board: Leaderboard): readonly Score[] | null {
  const [loaded, setLoaded] = useState<{ key: string; top: readonly Score[] } | null>(null);
  useEffect(() => {
    let isCurrent = true;
    const load = (): void => {
      void scores.top(board).then((top) => {
        if (isCurrent) setLoaded({ key: board.key, top });
      });
    };
    load();
    window.addEventListener('focus', load);
    return () => {
      isCurrent = false;
      window.removeEventListener('focus', load);
    };
  }, [board.key]);
  return loaded?.key === board.key ? loaded.top : null;
}
