// Two people at one screen: whose keys, gamepad and handling are whose.
import { computed } from '@preact/signals';
import type { Handling } from '../../components/handling';
import { COMMANDS, isOwnCommand, type Bindings, type Command, type GameKey } from '../../formats/settings/bindings';
import { handlingOf } from '../../formats/settings/settings';
import { ACTIONS } from '../../geometry/tables/actions';
import type { Devices } from '../../player/input/devices';
import { modeNamed } from '../stores/modes';
import { devices } from '../stores/player-host';
import { editStoredSetting, settings } from '../stores/saves';

export const SOFA_SEATS = [0, 1] as const;

/** For the standard actions in their order, and then for those that systems bring. */
const USUAL_KEYS = [
  'KeyA KeyD KeyG KeyF KeyH KeyS KeyW KeyQ KeyE KeyT KeyV KeyC KeyX KeyZ',
  'ArrowLeft ArrowRight Period Comma Slash ArrowDown ArrowUp KeyL KeyK KeyJ KeyI KeyO KeyU KeyN',
].map((codes) => codes.split(' '));

/** Two sets of buttons don't fit across an upright phone, so two people there play by gestures. */
const NARROW_PX = 576;

export type SofaKeys = Readonly<Partial<Record<Command, string>>>;

/** Each seat's key for each command of a game. No key is used twice. */
export function sofaKeys(keys: readonly GameKey[], { sofa } = settings.value): SofaKeys[] {
  const commands = [...ACTIONS, ...keys.flatMap((key) => key.commands.filter(isOwnCommand))];
  const taken = sofa.flatMap((seat) => Object.values(seat.keys));
  return sofa.map((seat, index) => {
    const usualFor = (place: number): string | undefined => {
      const code = [USUAL_KEYS[index][place], ...USUAL_KEYS[index].toReversed()].find(
        (each) => each && !taken.includes(each),
      );
      if (code) taken.push(code);
      return code;
    };
    return Object.fromEntries(commands.map((command, place) => [command, seat.keys[command] ?? usualFor(place)]));
  });
}

/** Whatever had that key gets the one that this command had. */
export function bindOnSofa(keys: readonly GameKey[], seat: number, command: Command, code: string): void {
  editStoredSetting('sofa', (sofa) => {
    const before = sofaKeys(keys, { ...settings.peek(), sofa });
    const old = before[seat][command];
    const edited = sofa.map((own, index) => {
      const swapped = Object.entries({ ...own.keys, ...before[index] }).map(([name, had]) => [
        name,
        index === seat && name === command ? code : had === code ? old : had,
      ]);
      return { ...own, keys: Object.fromEntries(swapped.filter(([, key]) => key)) as Record<string, string> };
    });
    return [edited[0], edited[1]];
  });
}

export function sofaHandling(seat: number, mode: string): Handling {
  const usual = handlingOf(settings.value);
  const { dasMs = usual.dasMs, arrMs = usual.arrMs, softDropFactor = usual.softDropFactor } = settings.value.sofa[seat];
  return { ...usual, dasMs, arrMs, softDropFactor, ...modeNamed(mode)?.handling };
}

/** With two gamepads, the first is the left player's. A single one is the right player's. */
export function sofaDevices(seat: number, keys: readonly GameKey[]): Devices {
  const all = computed(() => sofaKeys(keys));
  const own = Object.entries(all.peek()[seat]).map(([command, code]) => [command, code ? [code] : []]);
  const taken = all.peek().flatMap((each) => Object.values(each));
  const pause = settings.peek().keys.pause.filter((code) => !taken.includes(code));
  const bindings = Object.fromEntries([
    ...COMMANDS.map((command) => [command, []]),
    ...own,
    ['pause', pause],
  ]) as Bindings;
  return devices.sharedAs({
    settings: computed(() => ({
      ...settings.value,
      keys: bindings,
      ...(innerWidth < NARROW_PX && { touch: 'gestures' as const }),
    })),
    isAnothers(source) {
      const [place, count] = devices.gamepads.placeOf(source);
      if (place < 0) return Object.values(all.peek()[1 - seat]).includes(source);
      return (count === 1 ? 1 : place % 2) !== seat;
    },
  });
}
