import { typeByGamepad } from '../gamepad/pad-typing';
import { passesMashGuard, pressOf } from '../play/mash-guard';
import { devices, speaker, toggleMute } from '../stores/player-host';
import { navigate, type FocusDirection } from '../widgets/focus';
import { pressScreenKey } from '../widgets/use-screen-keys';

const DIRECTIONS: Readonly<Partial<Record<string, FocusDirection>>> = {
  b12: 'up',
  b13: 'down',
  b14: 'left',
  b15: 'right',
  'a1-': 'up',
  'a1+': 'down',
  'a0-': 'left',
  'a0+': 'right',
};
const [A, B, START] = ['b0', 'b1', 'b9'];
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 70;

/** A number has its slider, and a link is pasted. */
const FOR_WORDS = '[type=text][dir=auto]';

/** Lets a gamepad work every menu, with whatever presses no game takes. */
export function workMenusByGamepad(): void {
  let repeat = 0;
  const step = (direction: FocusDirection, nextInMs: number): void => {
    navigate(direction);
    // Only a slider has far to go.
    const isOnSlider =
      document.activeElement?.matches('[type=range]') && (direction === 'left' || direction === 'right');
    if (isOnSlider) repeat = window.setTimeout(() => step(direction, REPEAT_MS), nextInMs);
  };
  devices.gamepads.admits = ({ name, atMs }) => {
    speaker.wake();
    return passesMashGuard(atMs, pressOf(devices.commandOfButton(name)));
  };
  window.addEventListener('blur', () => clearTimeout(repeat));
  devices.gamepads.listen({
    down({ name }) {
      const direction = DIRECTIONS[name];
      clearTimeout(repeat);
      const focused = document.activeElement;
      if (direction) step(direction, FIRST_REPEAT_MS);
      else if (name === A && focused instanceof HTMLButtonElement) focused.click();
      else if (name === A && focused instanceof HTMLInputElement && focused.matches(FOR_WORDS)) typeByGamepad(focused);
      else if (name === A || name === START) pressScreenKey('Enter');
      else if (name === B) pressScreenKey('Escape');
      else if (devices.commandOfButton(name) === 'mute') toggleMute();
      return true;
    },
    up: () => clearTimeout(repeat),
  });
}
