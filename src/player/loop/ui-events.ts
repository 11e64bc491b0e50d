import { Progress } from '../../components/progress';
import { Well } from '../../components/resources';
import { coreEvent, type EventType } from '../../engine/event';
import type { CueDeclaration } from '../../engine/presentation/cues';
import type { World } from '../../engine/world';
import { stackHeightOf } from '../../entities/rows';
import { COUNTDOWN_MS, type LoopView, type TimedEvent } from './loop-view';

// Events of the page's own, for what no system announces. They have cues as the game's do.
const CountedDown = coreEvent<{ count: number }>('CountedDown');
const DangerCame = coreEvent('DangerCame');
const RecordPassed = coreEvent('RecordPassed');
const GameEnded = coreEvent<{ isWon: boolean }>('GameEnded');

const cue = <T extends object>(declaration: CueDeclaration<T>): CueDeclaration =>
  declaration as unknown as CueDeclaration;

export const PAGE_CUES = {
  name: 'page',
  cues: [
    cue({ on: CountedDown, sound: ({ count }) => (count > 0 ? 'beep' : 'go') }),
    cue({ on: DangerCame, sound: 'alarm' }),
    cue({ on: RecordPassed, text: 'New record!', size: 'large', sound: 'fanfare', effect: 'confetti' }),
    cue({
      on: GameEnded,
      sound: ({ isWon }) => (isWon ? 'victory' : 'defeat'),
      effect: ({ isWon }) => (isWon ? 'confetti' : 'shake'),
    }),
  ],
};

/** The stack is in danger within this share of the field's height from the top. */
const DANGER_ZONE = 0.2;

export const isInDanger = (world: World): boolean => stackHeightOf(world) >= world.get(Well).height * (1 - DANGER_ZONE);

/** 3, 2, 1, and 0 once the game runs. */
export const countOf = (countdownLeftMs: number): number => Math.ceil((countdownLeftMs / COUNTDOWN_MS) * 3);

/** Returns a function that tells, once a frame, what has changed. `record` is the score to beat. */
export function watchUiEvents(
  view: Pick<LoopView, 'game' | 'countdownLeftMs' | 'hasWon'>,
  record = Infinity,
): () => TimedEvent[] {
  const { world } = view.game;
  const look = (): { count: number; inDanger: boolean; isAhead: boolean; isOver: boolean } => ({
    count: countOf(view.countdownLeftMs),
    inDanger: isInDanger(world),
    isAhead: world.get(Progress).score > record,
    isOver: world.clock.status !== 'playing' || view.hasWon === true,
  });
  let before = { ...look(), count: 0 };
  return () => {
    const now = look();
    const events: TimedEvent[] = [];
    const send = <T extends object>({ name }: EventType<T>, data: T): void =>
      void events.push({ name, data, timeMs: world.clock.timeMs });
    if (now.count !== before.count && (now.count > 0 || before.count === 1)) send(CountedDown, { count: now.count });
    if (now.inDanger && !before.inDanger && !now.isOver) send(DangerCame, {});
    if (now.isAhead && !before.isAhead) send(RecordPassed, {});
    if (now.isOver && !before.isOver) send(GameEnded, { isWon: view.hasWon === true || world.clock.status === 'won' });
    before = now;
    return events;
  };
}
