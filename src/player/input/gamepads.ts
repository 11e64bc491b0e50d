import { signal, type ReadonlySignal } from '@preact/signals';
import type { Settings } from '../../formats/settings/settings';
import { inputsDown, RestingAxes } from './pad-state';

export interface PadInput {
  /** As the bindings name it. */
  readonly name: string;
  /** The name with the gamepad's number. */
  readonly source: string;
  readonly atMs: number;
}

interface PadListener {
  /** Returns whether it used the press. If not, the listener before it is asked. */
  readonly down: (input: PadInput) => boolean;
  readonly up?: (input: PadInput) => void;
  readonly unplugged?: () => void;
}

/** The buttons and directions that work a menu: A, B, the D-pad and the left stick. */
export const isMenuInput = (name: string): boolean => /^(b[01]|b1[2-5]|a[01][+-])$/.test(name);

const padInput = (padIndex: number, name: string, atMs: number): PadInput => ({
  name,
  source: `pad${padIndex}:${name}`,
  atMs,
});

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected ?? false);
  } catch {
    // A page that is not secure, or is framed, may have no access.
    return [];
  }
}

/** A gamepad sends no events, so this polls them, and turns what has changed into presses and releases. */
export class Gamepads {
  /** The name of a connected gamepad. */
  readonly name = signal<string | null>(null);
  /** Sees each press first, and says whether the listeners may have it. */
  admits: (input: PadInput) => boolean = () => true;

  private readonly settings: ReadonlySignal<Pick<Settings, 'deadZone'>>;
  private readonly onUse: () => void;
  private readonly listeners: PadListener[] = [];
  private readonly downByPad = new Map<number, ReadonlySet<string>>();
  private readonly restsByPad = new Map<number, RestingAxes>();
  private lastPollMs = 0;

  /** It polls once a frame while a gamepad is connected, until `ending` is aborted. */
  constructor(settings: ReadonlySignal<Pick<Settings, 'deadZone'>>, onUse: () => void, ending?: AbortSignal) {
    this.settings = settings;
    this.onUse = onUse;
    let request = 0;
    const keepPolling = (): void => {
      cancelAnimationFrame(request);
      this.poll();
      if (this.downByPad.size > 0) request = requestAnimationFrame(keepPolling);
    };
    window.addEventListener('gamepadconnected', keepPolling, { signal: ending });
    window.addEventListener('gamepaddisconnected', keepPolling, { signal: ending });
    ending?.addEventListener('abort', () => cancelAnimationFrame(request));
    request = requestAnimationFrame(keepPolling);
  }

  /** The newest listener is asked first. The returned function removes it. */
  listen(listener: PadListener): () => void {
    this.listeners.unshift(listener);
    return () => void this.listeners.splice(this.listeners.indexOf(listener), 1);
  }

  /** How many are connected, and which of those a source is on. It is −1 for one that is no gamepad's. */
  placeOf(source: string): [place: number, count: number] {
    const pads = [...this.downByPad.keys()].sort((a, b) => a - b);
    return [pads.findIndex((index) => source.startsWith(padInput(index, '', 0).source)), pads.length];
  }

  inputsDown(): PadInput[] {
    return [...this.downByPad].flatMap(([index, names]) =>
      [...names].map((name) => padInput(index, name, this.lastPollMs)),
    );
  }

  poll(): void {
    const { downByPad, restsByPad } = this;
    const nowMs = performance.now();
    const pads = connectedPads();
    for (const pad of pads) {
      // The pad knows when it changed, which is more exact than this frame's time.
      const atMs = pad.timestamp > this.lastPollMs && pad.timestamp < nowMs ? pad.timestamp : nowMs;
      const rests = restsByPad.get(pad.index) ?? new RestingAxes(pad);
      restsByPad.set(pad.index, rests);
      const state = { buttons: pad.buttons, axes: rests.leaveOut(pad.axes) };
      const deadZone = this.settings.peek().deadZone / 100;
      this.report(pad.index, inputsDown(state, deadZone, downByPad.get(pad.index) ?? new Set()), atMs);
    }
    for (const index of downByPad.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.report(index, new Set(), nowMs);
      downByPad.delete(index);
      restsByPad.delete(index);
      for (const listener of [...this.listeners]) listener.unplugged?.();
    }
    this.lastPollMs = nowMs;
    this.name.value = pads.at(0)?.id ?? null;
  }

  private report(padIndex: number, down: ReadonlySet<string>, atMs: number): void {
    const before = this.downByPad.get(padIndex) ?? new Set();
    this.downByPad.set(padIndex, down);
    for (const name of before) {
      if (!down.has(name)) for (const listener of [...this.listeners]) listener.up?.(padInput(padIndex, name, atMs));
    }
    for (const name of down) {
      if (before.has(name)) continue;
      const input = padInput(padIndex, name, atMs);
      this.onUse();
      if (this.admits(input)) [...this.listeners].some((listener) => listener.down(input));
    }
  }
}
