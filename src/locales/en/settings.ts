import { isWhole, type NumberParam } from '../../engine/params';
import { formatDecimal } from '../format';

/** The texts of the settings. */
export const settingTexts = {
  settingNames: {
    mode: 'Mode',
    options: 'Mode options',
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
    findGaps: 'Find gaps',
    keysAtSpawn: 'Keys at spawn',
    ghost: 'Ghost',
    keys: 'Keyboard',
    buttons: 'Gamepad',
    match: 'Next match',
    beaten: 'Best bot beaten',
    secrets: 'The key to your shared names',
    sofa: 'Keys for two',
    friends: 'Handicaps for two',
    party: 'Seats of a match',
    deadZone: 'Dead zone',
    touch: 'Play by',
    trainer: 'Finesse trainer',
    partner: 'Partners',
    scout: 'Look for perfect clears',
    muted: 'Sound',
    musicMode: 'Music mode',
    musicVolume: 'Music',
    effectsVolume: 'Sound effects',
    instrument: 'Instrument',
    language: 'Language',
    effects: 'Effects',
    palette: 'Palette',
    pieceColors: 'Piece colours',
    skin: 'Skin',
    backdrop: 'Behind the well',
    sounds: 'Sound pack',
    patterns: 'Patterns',
    contrast: 'Contrast',
    motion: 'Motion',
  },
  sound: {
    isOn: 'Sound on',
    isOff: 'Sound off',
  },
  numberField: {
    frames: (frames: number) => `${formatDecimal(frames, 1)} f`,
    instant: 'instant',
    exact: (name: string) => `${name}, exact value`,
    refused(name: string, param: NumberParam, typed: string): string {
      const range = `from ${param.min} to ${param.max} ${param.unit ?? ''}`.trim();
      const words = (param.words ?? []).map((word) => `, or “${word}”`).join('');
      return `${name} must be a ${isWhole(param) ? 'whole ' : ''}number ${range}${words}. “${typed}” was not used.`;
    },
  },
  settings: 'Settings',
};
