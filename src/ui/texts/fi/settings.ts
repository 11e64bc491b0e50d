import { isWhole } from '../../../engine/params';
import type { settings as english } from '../en/settings';
import { formatDecimal, formatNumber } from '../format';

const PAD_BUTTONS = 'A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,Risti ↑,Risti ↓,Risti ←,Risti →,Home'.split(',');
const PAD_AXES = ['Sauva', 'Oikea sauva'].flatMap((stick) => Array.from('←→↑↓', (arrow) => `${stick} ${arrow}`));

export const settings: typeof english = {
  settingNames: {
    mode: 'Pelimuoto',
    startLevel: 'Aloitustaso',
    drops: 'Pudotustapa',
    preview: 'Seuraava pala',
    colorBy: 'Värit',
    lastName: 'Viimeksi käytetty nimi',
    dasMs: 'DAS',
    arrMs: 'ARR',
    softDropFactor: 'Lasku',
    dasCutMs: 'DAS-katko',
    lockGuardMs: 'Lukitussuoja',
    bounceGuardMs: 'Tuplasuoja',
    oppositeKey: 'Vastasuunta',
    findGaps: 'Aukkojen haku',
    ghost: 'Haamu',
    keys: 'Näppäimistö',
    buttons: 'Peliohjain',
    deadZone: 'Kuollut alue',
    touch: 'Ohjaustapa',
    trainer: 'Tekniikkavalmentaja',
    muted: 'Äänet',
    musicMode: 'Musiikkitila',
    musicVolume: 'Musiikki',
    effectsVolume: 'Äänitehosteet',
    instrument: 'Soitin',
    language: 'Kieli',
    effects: 'Tehosteet',
    palette: 'Paletti',
    patterns: 'Kuviot',
    contrast: 'Kontrasti',
    motion: 'Liike',
  },
  settingHelp: {
    startLevel: 'Joka tasolla on oma tulostaulunsa',
    dasMs: 'Viive ennen näppäimen toistoa',
    arrMs: 'Toistojen väli; 0 on välitön',
    softDropFactor: 'Putoamisnopeuden kerroin',
    dasCutMs: 'Ei toistoa heti uuden palan tultua',
    lockGuardMs: 'Ei pudotusta heti lukittumisen jälkeen',
    bounceGuardMs: 'Ei pudotusta heti toisen jälkeen',
    deadZone: 'Paljonko sauvaa on kallistettava',
    musicVolume: 'Sävelet ja säestys',
    effectsVolume: 'Siirrot, pudotukset ja poistot',
  },
  sound: {
    isOn: 'Äänet päällä',
    isOff: 'Äänet pois',
  },
  numberField: {
    frames: (frames) => `${formatDecimal(frames, 1)} f`,
    instant: 'heti',
    exact: (name) => `${name}, tarkka arvo`,
    refused(name, param, typed) {
      const range = `${formatNumber(param.min)}–${formatNumber(param.max)} ${param.unit ?? ''}`.trim();
      const words = (param.words ?? []).map((word) => ` tai ”${word}”`).join('');
      return `${name}: arvon on oltava ${isWhole(param) ? 'kokonaisluku' : 'luku'} väliltä ${range}${words}. Arvoa ”${typed}” ei käytetty.`;
    },
  },
  touchButtonsHelp:
    'Painikkeet näkyvät kuilun vieressä tai alla. Nuoli toistaa, kun pidät sitä pohjassa. Voit käyttää useaa sormea.',
  unbound: 'Ei määritetty',
  settings: 'Asetukset',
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
};
