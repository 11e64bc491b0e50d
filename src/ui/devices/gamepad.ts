import { signal } from '@preact/signals';
import { ALWAYS_PAUSES, commandOf, type Command } from '../../formats/bindings';
import { wakeSpeaker } from '../sounds/speaker';
import { settings } from '../state/saves';
import { deviceInUse } from './device-in-use';
import { passesMashGuard, pressOf } from './mash-guard';
import { inputsDown, RestingAxes } from './pad-state';

interface PadInput {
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

/** The name of a connected gamepad. */
export const gamepadName = signal<string | null>(null);

const listeners: PadListener[] = [];
const downByPad = new Map<number, ReadonlySet<string>>();
const restsByPad = new Map<number, RestingAxes>();
let lastPollMs = 0;
let frameRequest = 0;

/** The newest listener is asked first. The returned function removes it. */
export function listenToGamepads(listener: PadListener): () => void {
  listeners.unshift(listener);
  return () => void listeners.splice(listeners.indexOf(listener), 1);
}

export function commandOfButton(name: string): Command | undefined {
  return name === ALWAYS_PAUSES.buttons ? 'pause' : commandOf(settings.peek().buttons, name);
}

const padInput = (padIndex: number, name: string, atMs: number): PadInput => ({
  name,
  source: `pad${padIndex}:${name}`,
  atMs,
});

export function padInputsDown(): PadInput[] {
  return [...downByPad].flatMap(([padIndex, names]) => [...names].map((name) => padInput(padIndex, name, lastPollMs)));
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected ?? false);
  } catch {
    // A page that is not secure, or is framed, may have no access.
    return [];
  }
}

export function pollGamepads(): void {
  const nowMs = performance.now();
  const pads = connectedPads();
  for (const pad of pads) {
    // The pad knows when it changed, which is more exact than this frame's time.
    const atMs = pad.timestamp > lastPollMs && pad.timestamp < nowMs ? pad.timestamp : nowMs;
    const rests = restsByPad.get(pad.index) ?? new RestingAxes(pad);
    restsByPad.set(pad.index, rests);
    const state = { buttons: pad.buttons, axes: rests.leaveOut(pad.axes) };
    report(pad.index, inputsDown(state, settings.peek().deadZone / 100, downByPad.get(pad.index) ?? new Set()), atMs);
  }
  for (const index of downByPad.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    report(index, new Set(), nowMs);
    downByPad.delete(index);
    restsByPad.delete(index);
    for (const listener of [...listeners]) listener.unplugged?.();
  }
  lastPollMs = nowMs;
  gamepadName.value = pads.at(0)?.id ?? null;
}

function report(padIndex: number, down: ReadonlySet<string>, atMs: number): void {
  const before = downByPad.get(padIndex) ?? new Set();
  const inputOf = (name: string): PadInput => padInput(padIndex, name, atMs);
  downByPad.set(padIndex, down);
  for (const name of before) {
    if (!down.has(name)) for (const listener of [...listeners]) listener.up?.(inputOf(name));
  }
  for (const name of down) {
    if (before.has(name)) continue;
    deviceInUse.value = 'gamepad';
    wakeSpeaker();
    const press = pressOf(commandOfButton(name));
    if (passesMashGuard(atMs, press)) [...listeners].some((listener) => listener.down(inputOf(name)));
  }
}

/** Polls once a frame, but only while a gamepad is connected. */
export function watchGamepads(): void {
  const poll = (): void => {
    cancelAnimationFrame(frameRequest);
    pollGamepads();
    if (downByPad.size > 0) frameRequest = requestAnimationFrame(poll);
  };
  window.addEventListener('gamepadconnected', poll);
  window.addEventListener('gamepaddisconnected', poll);
  poll();
}
