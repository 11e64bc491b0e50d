import { isWhole, type NumberParam } from '../../engine/params';
import { formatDecimal } from './format';

const PAD_BUTTONS = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,D-pad ↑,D-pad ↓,D-pad ←,D-pad →,Home'.split(',');
const PAD_AXES = ['Stick ←', 'Stick →', 'Stick ↑', 'Stick ↓', 'R stick ←', 'R stick →', 'R stick ↑', 'R stick ↓'];

/** The texts of the settings, and the names of keys and buttons. */
export const settingsTexts = {
  settingNames: {
    mode: 'Mode',
    startLevel: 'Starting level',
    drops: 'Dropping',
    preview: 'Next piece',
    colorBy: 'Colours',
    lastName: 'Last name used',
    dasMs: 'DAS',
    arrMs: 'ARR',
    softDropFactor: 'Soft drop',
    dasCutMs: 'DAS cut',
    lockGuardMs: 'Lock guard',
    bounceGuardMs: 'Bounce guard',
    oppositeKey: 'Opposite key',
    ghost: 'Ghost',
    keys: 'Keyboard',
    buttons: 'Gamepad',
    deadZone: 'Dead zone',
    touch: 'Play by',
    trainer: 'Finesse trainer',
  },
  settingHelp: {
    startLevel: 'Each has its own top five',
    dasMs: 'Wait before a held key repeats',
    arrMs: 'Time between repeats; 0 is instant',
    softDropFactor: 'Times the speed of the fall',
    dasCutMs: 'No repeat just after a new piece',
    lockGuardMs: 'No hard drop just after a self-lock',
    bounceGuardMs: 'No hard drop just after another',
    deadZone: 'How far a stick tilts before it counts',
  },
  settings: {
    title: 'Settings',
    section: 'Section',
    sections: { handling: 'Handling', keyboard: 'Keyboard', gamepad: 'Gamepad', touch: 'Touch', saves: 'Saves' },
    preset: 'Preset',
    presets: { default: 'Default', fast: 'Fast' },
    oppositeKey: { 'keep-charge': 'Keeps DAS', recharge: 'Restarts DAS' },
    oppositeKeyHelp: 'When you tap one way while holding the other',
    touch: { gestures: 'Gestures', buttons: 'Buttons' },
    touchButtonsHelp:
      'Buttons appear beside or below the well. Hold an arrow to repeat; use as many fingers as you like.',
    frames: (frames: number) => `${formatDecimal(frames, 1)} f`,
    instant: 'instant',
    exact: (name: string) => `${name}, exact value`,
    refused(name: string, param: NumberParam, typed: string): string {
      const range = `from ${param.min} to ${param.max} ${param.unit ?? ''}`.trim();
      const words = (param.words ?? []).map((word) => `, or “${word}”`).join('');
      return `${name} must be a ${isWhole(param) ? 'whole ' : ''}number ${range}${words}. “${typed}” was not used.`;
    },
    tryOut: 'Try it here',
    stopTrying: 'Done',
    reset: 'Reset to defaults',
    connected: (name: string) => `Connected: ${name}`,
    noGamepad: 'No gamepad yet. Connect one and press any of its buttons.',
    menusByGamepad: 'In menus: D-pad or stick moves, A chooses, B goes back.',
    keysByPosition: 'Keys go by their place on the keyboard, in any layout. Esc always pauses.',
  },
  binding: {
    add: (command: string) => `Add to ${command}`,
    remove: (input: string, command: string) => `Remove ${input} from ${command}`,
    unbound: 'Not bound',
    ask: { keys: 'Press a key', buttons: 'Press a button or tilt a stick' },
    reserved: (input: string) => `${input} belongs to the browser. Press another key.`,
    clash: (input: string, command: string) => `${input} is already used for “${command}”.`,
    takeOver: (command: string) => `Use it for “${command}”`,
  },
  keyNames: {
    Escape: 'Esc',
    Control: 'Ctrl',
    left: (key: string) => `L ${key}`,
    right: (key: string) => `R ${key}`,
    numpad: (key: string) => `Num ${key}`,
  },
  padButton: (index: number) => PAD_BUTTONS.at(index) ?? `Button ${index}`,
  padAxis: (index: number, isPositive: boolean) =>
    PAD_AXES.at(index * 2 + Number(isPositive)) ?? `Axis ${index}${isPositive ? '+' : '−'}`,
};
