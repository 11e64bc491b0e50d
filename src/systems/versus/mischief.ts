import {
  defineEvent,
  defineSystem,
  InputBuffer,
  ItemReceived,
  moveCells,
  NEVER,
  NOW,
  Queue,
  redirectInputs,
  Settling,
  UP,
  Well,
} from 'cellfall';

/** Each has a call-out, and a word for the meter. */
const TRICKS: Readonly<Record<string, readonly [string, string]>> = {
  flip: ['Flipped keys', 'Flip'],
  hide: ['Hidden queue', 'Hide'],
  shake: ['Shaking stack', 'Shake'],
};
const OPPOSITE: Partial<Record<string, string>> = { left: 'right', right: 'left' };
const [USUAL_MS, LONGEST_MS, SHAKE_EVERY_MS] = [5000, 60_000, 1500];

const TrickAnnounced = defineEvent<{ item: string }>('TrickAnnounced');
const TrickBegan = defineEvent<{ item: string }>('TrickBegan');
const StackShaken = defineEvent('StackShaken');

interface State {
  /** They take turns, and the first is the one that is being played. Its `fromMs` is 0 until it has been announced. */
  tricks: { item: string; ms: number; fromMs: number }[];
  /** What each sideways key counted as when it went down, which it still does as it comes up. */
  pressedAs: Partial<Record<string, string>>;
}

const CALM: State = { tricks: [], pressedAs: {} };

export default defineSystem({
  name: 'mischief',
  description: 'Plays the items that come, after a warning: flips left and right, hides the queue or shakes the stack.',
  // So it hides what that has shown. It must also stand before whatever takes the keys.
  after: ['deal'],
  params: { warningMs: { default: 1500, min: 1, max: 10_000, unit: 'ms', description: 'How long the warning lasts.' } },
  state: CALM,
  reads: [ItemReceived],
  emits: [TrickAnnounced, TrickBegan, StackShaken],
  stats: {
    // It is always there, so that the well never has to make room for it.
    trick: {
      label: 'Trick',
      value({ clock }, { state: { tricks } }) {
        const trick = tricks.at(0);
        return trick ? Math.min((trick.fromMs + trick.ms - clock.timeMs) / trick.ms, 1) : 0;
      },
      max: 1,
      status: (_world, { state: { tricks } }) => (tricks.length > 0 ? TRICKS[tricks[0].item][1] : '–'),
      shownIn: 'hud',
    },
  },
  cues: [
    { on: TrickAnnounced, text: ({ item }) => ({ phrase: '{0} coming', facts: [TRICKS[item][0]] }), sound: 'alarm' },
    { on: TrickBegan, text: ({ item }) => TRICKS[item][0], sound: 'whirl' },
    { on: StackShaken, sound: 'thud', effect: 'shake' },
  ],
  dueAtMs: (world, { state }) => (state.tricks.length + world.get(InputBuffer).waiting.length > 0 ? NOW : NEVER),

  run(world, { params, state: { tricks, pressedAs }, read, emit, random }) {
    const now = world.clock.timeMs;
    for (const { item, data } of read(ItemReceived)) {
      const { ms } = Object(data) as { ms?: unknown };
      if (Object.hasOwn(TRICKS, item))
        tricks.push({ item, ms: Math.min(Math.max(Number(ms) || USUAL_MS, 1), LONGEST_MS), fromMs: 0 });
    }
    if (tricks.at(0)?.fromMs && now >= tricks[0].fromMs + tricks[0].ms) tricks.shift();
    const trick = tricks.at(0);
    if (trick?.fromMs === 0) {
      trick.fromMs = now + params.warningMs;
      emit(TrickAnnounced, { item: trick.item });
    }
    if (trick?.fromMs === now) emit(TrickBegan, { item: trick.item });
    const played = trick && now >= trick.fromMs ? trick.item : null;

    redirectInputs(world, ({ action, value }) => {
      if (!OPPOSITE[action]) return action;
      if (value !== UP) pressedAs[action] = played === 'flip' ? OPPOSITE[action] : action;
      return pressedAs[action] ?? action;
    });
    if (played === 'hide') world.get(Queue).previews = 0;
    if (
      trick &&
      played === 'shake' &&
      (now - trick.fromMs) % SHAKE_EVERY_MS === 0 &&
      now >= world.get(Settling).untilMs
    ) {
      const [{ width }, way] = [world.get(Well), random(2) * 2 - 1];
      moveCells(world, ({ x, y }) => ({ x: (x + way + width) % width, y }));
      emit(StackShaken, {});
    }
  },
});
