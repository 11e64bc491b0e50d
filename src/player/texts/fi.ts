import type { PlayerTexts } from './en';
import type { NumberFormats } from './number-formats';

const CLEARS = ['', 'Yksi rivi', 'Tupla', 'Tripla', 'Nelonen'];
const SPINS = { none: '', mini: 'Mini-T-spin', full: 'T-spin' };
const PAD_BUTTONS = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,Risti ↑,Risti ↓,Risti ←,Risti →,Home'.split(',');
const PAD_AXES = ['Sauva', 'Oikea sauva'].flatMap((stick) => Array.from('←→↑↓', (arrow) => `${stick} ${arrow}`));

export const playerFinnish = (format: NumberFormats): PlayerTexts => ({
  commands: {
    move: 'Siirto',
    left: 'Vasemmalle',
    right: 'Oikealle',
    'rotate-cw': 'Myötäpäivään',
    'rotate-ccw': 'Vastapäivään',
    'rotate-180': 'Puolikierros',
    'soft-drop': 'Lasku',
    'hard-drop': 'Pudotus',
    hold: 'Varasto',
    pause: 'Tauko',
    restart: 'Uusi peli',
    undo: 'Kumoa',
    redo: 'Tee uudelleen',
    hint: 'Vihje',
    mute: 'Mykistä',
  },
  practice: {
    title: 'Harjoitus',
    fault: (presses, fewest) =>
      fewest > 0
        ? `${presses} ${presses === 1 ? 'painallus' : 'painallusta'}, vaikka ${fewest} riittää:`
        : 'Pelkkä pudotus riittää:',
    held: (key) => `Pidä ${key}`,
  },
  stats: {
    score: 'Pisteet',
    best: 'Ennätys',
    level: 'Taso',
    lines: 'Rivit',
    time: 'Aika',
    timeLeft: 'Aikaa',
    linesLeft: 'Jäljellä',
    garbageLeft: 'Jäljellä',
    pieceRate: 'Palaa/s',
    faults: 'Virheet',
    targets: 'Kohteet',
    piecesLeft: 'Palat',
    scoreOf: (goal) => `Pisteet / ${format.number(goal)}`,
    split: (lines) => `${lines} riviä`,
  },
  game: {
    well: 'Kuilu',
    next: 'Jono',
    piece: (letter) => `${letter}-pala`,
    levelUp: (level) => `Taso ${format.number(level)}`,
    record: 'Uusi ennätys!',
    over: 'Peli päättyi',
    finished: 'Maalissa',
    waiting: 'Peli jatkuu seuraavasta siirrostasi.',
    timeUp: 'Aika loppui',
    backToBack: (count) => (count > 1 ? `Peräkkäin ×${count}` : 'Peräkkäin'),
    combo: (count) => `Kombo ${count}`,
    perfectClear: 'Täysi tyhjennys',
  },
  clear(lines, spin) {
    const name = CLEARS.at(lines) ?? `${lines} riviä`;
    return spin === 'none' ? name : [SPINS[spin], name.toLowerCase()].filter(Boolean).join(', ');
  },
  gestures: {
    move: 'Vedä sivulle',
    'rotate-cw': 'Napauta',
    'rotate-ccw': 'Napauta vasemmalta',
    'soft-drop': 'Vedä alas',
    'hard-drop': 'Pyyhkäise alas',
    hold: 'Pyyhkäise ylös',
  },
  meter: {
    label: 'Vertailu',
    none: 'Ei ennätystä',
    bands: ['Alle puolet', 'Yli puolet', 'Lähellä', 'Uusi ennätys'],
    share: (percent) => `${format.number(percent)} % ennätyksestä`,
  },
  touchButtonsHelp:
    'Painikkeet näkyvät kuilun vieressä tai alla. Nuoli toistaa, kun pidät sitä pohjassa. Voit käyttää useaa sormea.',
  unbound: 'Ei määritetty',
  keyNames: {
    Escape: 'Esc',
    Space: 'Väli',
    Control: 'Ctrl',
    left: (key) => `V. ${key}`,
    right: (key) => `O. ${key}`,
    numpad: (key) => `Num ${key}`,
  },
  padButton: (index) => PAD_BUTTONS.at(index) ?? `Painike ${index}`,
  padAxis: (index, isPositive) =>
    PAD_AXES.at(index * 2 + Number(isPositive)) ?? `Akseli ${index}${isPositive ? '+' : '−'}`,
  pegHud: {
    board: 'Lauta',
    balls: 'Pallot',
    pegs: 'Tapit',
    ammo: { grey: 'Harmaa', spooky: 'Haamu' },
    commands: { aim: 'Tähtää', fire: 'Ammu', switch: 'Vaihda pallo' },
    byMouse: 'Tähtää osoittamalla ja ammu napsauttamalla.',
    byTouch: 'Tähtää vetämällä ja ammu nostamalla sormi.',
  },
  cover: { start: 'Pelaa', resume: 'Jatka', again: 'Pelaa uudelleen' },
});
