// Several people at one screen: whose keys and gamepad are whose.

import { computed } from '@preact/signals';
import { COMMANDS, isOwnCommand, type Bindings, type Command, type GameKey } from '../../formats/settings/bindings';
import type { Settings } from '../../formats/settings/settings';
import { ACTIONS } from '../../geometry/tables/actions';
import type { Devices } from './devices';

/** By seat: for the standard actions in their order, and then for those that systems bring. */
const USUAL_KEYS = [
  'KeyA KeyD KeyG KeyF KeyH KeyS KeyW KeyQ KeyE KeyT KeyV KeyC KeyX KeyZ',
  'ArrowLeft ArrowRight Period Comma Slash ArrowDown ArrowUp KeyL KeyK KeyJ KeyI KeyO KeyU KeyN',
  'KeyU KeyO Digit9 Digit7 Digit0 KeyI Digit8 KeyY Digit6 Digit5 Digit4 Digit3',
  'Numpad4 Numpad6 Numpad9 Numpad7 Numpad3 Numpad5 Numpad8 Numpad0 Numpad1 Numpad2 NumpadAdd NumpadSubtract',
].map((codes) => codes.split(' '));

/** Two sets of buttons don't fit across an upright phone, so two people there play by gestures. */
const NARROW_PX = 576;

/** Each seat's key for each command of a game. No key is used twice. */
export function sofaKeys(
  keys: readonly GameKey[],
  sofa: Settings['sofa'],
): Readonly<Partial<Record<Command, string>>>[] {
  const commands = [...ACTIONS, ...keys.flatMap((key) => key.commands.filter(isOwnCommand))];
  const taken = sofa.flatMap((seat) => Object.values(seat.keys));
  return USUAL_KEYS.map((usual, seat) => {
    const usualFor = (place: number): string | undefined => {
      const code = [usual[place], ...usual.toReversed()].find((each) => each && !taken.includes(each));
      if (code) taken.push(code);
      return code;
    };
    return Object.fromEntries(
      commands.map((command, place) => [command, sofa.at(seat)?.keys[command] ?? usualFor(place)]),
    );
  });
}

/** Those of one seat of so many. The gamepads go to the last seats. Of the page's own commands, only the `kept` have keys. */
export function sofaDevices(
  devices: Devices,
  seat: number,
  seats: number,
  keys: readonly GameKey[],
  kept: readonly Command[] = ['pause'],
): Devices {
  const { settings } = devices;
  const all = sofaKeys(keys, settings.peek().sofa).slice(0, seats);
  const seatOfKey = (code: string): number => all.findIndex((own) => Object.values(own).includes(code));
  const bindings = Object.fromEntries([
    ...COMMANDS.map((command) => [
      command,
      kept.includes(command) ? settings.peek().keys[command].filter((code) => seatOfKey(code) < 0) : [],
    ]),
    ...Object.entries(all[seat]).map(([command, code]) => [command, code ? [code] : []]),
  ]) as Bindings;
  return devices.sharedAs({
    settings: computed(() => ({
      ...settings.value,
      keys: bindings,
      ...(innerWidth < NARROW_PX && { touch: 'gestures' as const }),
    })),
    isAnothers(source) {
      const [place, pads] = devices.gamepads.placeOf(source);
      if (place < 0) return ![-1, seat].includes(seatOfKey(source));
      return (place + Math.max(seats - pads, 0)) % seats !== seat;
    },
  });
}
