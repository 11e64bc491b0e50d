import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { LastLock } from '../../../components/records';
import type { BlockLevel } from '../../../formats/level/block-level';
import { leaderboardKeyOf } from '../../../formats/level/level';
import {
  checkDrillRecord,
  dealToRepeat,
  newDrillRecord,
  withTry,
  type Deal,
  type DrillRecord,
} from '../../../formats/saves/drill-record';
import { levelTexts } from '../../../locales/en/levels';
import { fullGoal } from '../../../rulesets/goals';
import { LEVEL_PREFIX } from '../../../rulesets/mode-prefixes';
import { load } from '../../../storage/records';
import { randomSeed } from '../../../runtime/seed';
import { changeDrillRecord } from '../../../storage/level-store';
import { noteWin } from '../../gallery/wins';
import type { ActiveGame } from '../../play/active-game';
import { styleNamed, type LevelTag } from '../../play/filing';
import { loadAdapter } from '../../play/game-adapter';
import { startGame } from '../../play/start-game';
import { scout } from '../../solver/scout';
import { sharedSolver } from '../../solver/solver';
import { tell } from '../../stores/notices';
import { withProgress } from '../../stores/overlays';
import { askToPersist, database, refreshSaves } from '../../stores/saves';
import { gameOfLevel } from './level-game';

/** How long the last picture of a try stays up. */
const [WON_MS, LOST_MS] = [600, 1100];

/** A drill that is being practised. */
interface Drill {
  readonly level: BlockLevel;
  readonly tag: LevelTag;
  readonly record: Signal<DrillRecord>;
  /** It is sought while the try before it is played. */
  next: Promise<Deal | null>;
}

const dealAnew = async (level: BlockLevel): Promise<Deal | null> =>
  (await sharedSolver()).dealSolvable(level, randomSeed());

/** A test counts its tries, but stores none. */
export async function playDrill(level: BlockLevel, tag: LevelTag): Promise<void> {
  const id = leaderboardKeyOf(level);
  const stored = tag.isTest ? [] : await load(database, 'drills', checkDrillRecord, id);
  await startTry({ level, tag, record: signal(stored.at(0) ?? newDrillRecord(id)), next: dealAnew(level) });
}

function startTry(drill: Drill): Promise<void> {
  const { level, tag, record } = drill;
  const leaderboard = { key: record.peek().id, rankedBy: 'time' } as const;
  return startGame(leaderboard, async () => {
    const failed = dealToRepeat(record.peek());
    const found = failed ? [failed] : await withProgress(levelTexts.drill.dealing, async () => [await drill.next]);
    if (found?.[0] === null) tell(levelTexts.drill.noQueue);
    const deal = found?.[0];
    if (!deal) return null;
    // A search that finds nothing this time must not end the drill.
    if (!failed) drill.next = dealAnew(level).then((next) => next ?? deal);
    const verdict = signal<string | undefined>(undefined);
    return {
      adapter: await loadAdapter('blocks'),
      game: gameOfLevel(level, deal),
      style: styleNamed(LEVEL_PREFIX + level.name),
      leaderboard,
      level: tag,
      isPractice: true,
      opening: 'waiting',
      again: () => void startTry(drill),
      drill: {
        verdict,
        follow: (active) => follow(drill, deal, active, verdict),
        Tally: () => (
          <Tally
            goal={levelTexts.blocks.goals[level.goal.kind](fullGoal(level.goal))}
            record={record.value}
            isRepeat={failed !== undefined && !level.supply.queue}
          />
        ),
      },
    };
  });
}

function count({ record, tag }: Drill, deal: Deal, wonInMs: number | null): void {
  const counted = (record.value = withTry(record.peek(), deal, wonInMs));
  if (tag.isTest) return;
  void changeDrillRecord(database, counted.id, (stored) => withTry(stored, deal, wonInMs)).then((stored) => {
    if (stored && record.peek() === counted) record.value = stored;
    refreshSaves();
    return askToPersist();
  });
}

function follow(drill: Drill, deal: Deal, active: ActiveGame, verdict: Signal<string | undefined>): () => void {
  const { loop, coach, again } = active;
  const { clock } = loop.game.world;
  const words = levelTexts.drill;
  let [timer, isCounted] = [0, false];
  function end(): void {
    if (isCounted) return;
    isCounted = true;
    // With a hint, it is only for learning.
    if (!coach?.hasHinted) count(drill, deal, clock.status === 'won' ? clock.timeMs : null);
  }
  const stops = [
    coach && scout(loop, coach, drill.level.goal, () => loop.finish()),
    loop.phase.subscribe((phase) => {
      if (phase !== 'over') return;
      verdict.value = { won: words.won, lost: words.lost, playing: words.deadEnd }[clock.status];
      end();
      noteWin(active);
      timer = window.setTimeout(again, clock.status === 'won' ? WON_MS : LOST_MS);
    }),
  ];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop?.();
    // To start over is to give up. To leave the drill is not.
    if (active.isSetAside && loop.game.world.get(LastLock).happened) end();
  };
}

function Tally({ goal, record, isRepeat }: { goal: string; record: DrillRecord; isRepeat: boolean }): JSX.Element {
  const words = levelTexts.drill;
  return (
    <p class="well-note drill-tally">
      <strong>{goal}</strong>
      {record.tries > 0 && <span>{words.rate(record)}</span>}
      {record.wins > 0 && <span>{words.streak(record)}</span>}
      {isRepeat && <span>{words.again}</span>}
    </p>
  );
}
