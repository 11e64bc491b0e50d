import { inLanguage } from '../chosen-language';

/** The texts of skins and sound packs. */
export const media = {
  help: 'Choose files here, or drop them anywhere on the page. They change only what you see and hear.',
  skins: { usual: 'Cellfall’s', flat: 'Flat', pixel: 'Pixel', joined: 'Joined' },
  addSkin: 'Add a strip of tiles',
  useSkin: 'Use this skin',
  notASkin: 'This is not a skin',
  layouts: [
    '9 times as wide as high, such as 270 × 30',
    '12.4 times as wide as high, such as 372 × 30, with a gap after each tile',
  ],
  layoutKey: 'X is garbage, G is the ghost, and a dash is not used.',
  none: 'Nothing',
  addBackdrop: 'Add a picture',
  useBackdrop: 'Put it behind the well',
  addSounds: 'Add a zip file or sounds',
  ownSounds: 'My sounds',
  soundsKept: (name: string) => `The sound pack “${name}” is in use.`,
  doubles: (names: string) => `Left out, since another file has the same name: ${names}.`,
  tooLong: (names: string) => `Left out as too long: ${names}.`,
  soundHelp:
    'Name each WAV, OGG or MP3 file for what it answers, as in “hard drop.wav”. Names with capitals are the events of mods. Press a name to hear it.',
  unmatched: 'These match no name above. One plays only if a script has an event of its name.',
  deleteQuestion: (name: string) => ({
    title: `Delete “${name}”?`,
    text: 'It goes from this browser, and can’t be brought back without its file or a backup.',
    yes: 'Delete',
  }),
};

export const mediaTexts = inLanguage('media', media);
