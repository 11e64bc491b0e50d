import { translate } from '../../engine/presentation/words';
import { HUD_PHRASES } from './hud-phrases';
import type { PlayerTexts } from '../en/player';

const PAD_BUTTONS = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,Risti ↑,Risti ↓,Risti ←,Risti →,Home'.split(',');
const PAD_AXES = ['Sauva', 'Oikea sauva'].flatMap((stick) => Array.from('←→↑↓', (arrow) => `${stick} ${arrow}`));

export const player: PlayerTexts = {
  say: (words) => translate(words, 'fi', HUD_PHRASES),
  commands: {
    move: 'Siirto',
    pause: 'Tauko',
    restart: 'Uusi peli',
    undo: 'Kumoa',
    redo: 'Tee uudelleen',
    hint: 'Vihje',
    mute: 'Mykistä',
  },
  practice: {
    holdFirst: 'Vaihda ensin varastosta.',
    spinIn: 'Kierrä se paikalleen.',
    title: 'Harjoitus',
    fault: (presses, fewest) =>
      fewest > 0
        ? `${presses} ${presses === 1 ? 'painallus' : 'painallusta'}, vaikka ${fewest} riittää:`
        : 'Pelkkä pudotus riittää:',
    held: (key) => `Pidä ${key}`,
  },
  game: {
    well: 'Kuilu',
    next: 'Jono',
    piece: (letter) => `${letter}-pala`,
    over: 'Peli päättyi',
    finished: 'Maalissa',
    incoming: 'Tuleva roska',
    winner: 'Voittaja',
    waiting: 'Peli jatkuu seuraavasta siirrostasi.',
  },
  gestures: {
    move: 'Vedä sivulle',
    'rotate-cw': 'Napauta',
    'rotate-ccw': 'Napauta vasemmalta',
    'soft-drop': 'Vedä alas',
    'hard-drop': 'Pyyhkäise alas',
    hold: 'Pyyhkäise ylös',
  },
  touchButtonsHelp:
    'Painikkeet näkyvät kuilun vieressä tai alla. Nuoli toistaa, kun pidät sitä pohjassa. Voit käyttää useaa sormea.',
  ownButton: 'Napauta painiketta',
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
  match: {
    you: 'Sinä',
    bot: (level) => `Botti ${level}`,
    player: (number) => `Pelaaja ${number}`,
    draw: 'Tasapeli',
    team: (name) => `Joukkue ${name}`,
    handicap: (steps) => `Tasoitus ${steps}`,
    target: 'Kohteesi',
    attacker: 'Tähtää sinuun',
    aimsAt: (name) => `Kohde: ${name}`,
    standing: (name, wins, needed) => `${name}: ${wins}/${needed} erää`,
    tables: { charging: 'Lataus', chaining: 'Ketju', classic: 'Perinne', modern: 'Moderni' },
    ways: {
      last: 'Viimeinen pystyssä voittaa',
      goal: 'Ensimmäinen maalissa voittaa',
      score: 'Eniten pisteitä ajan loppuessa',
    },
    firstTo: (rounds) => (rounds === 1 ? 'Yksi erä' : `${rounds} erävoitosta poikki`),
    table: (name) => `Hyökkäys: ${name}`,
  },
  pegHud: {
    board: 'Lauta',
    balls: 'Pallot',
    ammo: { grey: 'Harmaa', spooky: 'Haamu' },
    byMouse: 'Tähtää osoittamalla ja ammu napsauttamalla.',
    byTouch: 'Tähtää vetämällä ja ammu nostamalla sormi.',
  },
  cover: { start: 'Pelaa', resume: 'Jatka', again: 'Pelaa uudelleen' },
};
