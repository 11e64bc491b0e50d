import { isWhole } from '../../engine/params';
import type { settingTexts as english } from '../en/settings';
import { formatDecimal, formatNumber } from '../format';

export const settingTexts: typeof english = {
  settingNames: {
    mode: 'Pelimuoto',
    options: 'Pelimuotojen valinnat',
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
    keysAtSpawn: 'Ennakkokääntö',
    ghost: 'Haamu',
    keys: 'Näppäimistö',
    buttons: 'Peliohjain',
    match: 'Seuraava ottelu',
    beaten: 'Paras voitettu botti',
    secrets: 'Yhteisten listojen nimiesi avain',
    sofa: 'Kaksinpelin näppäimet',
    friends: 'Kaksinpelin tasoitukset',
    party: 'Ottelun paikat',
    deadZone: 'Kuollut alue',
    touch: 'Ohjaustapa',
    trainer: 'Tekniikkavalmentaja',
    partner: 'Pelikaverit',
    scout: 'Etsi täysiä tyhjennyksiä',
    muted: 'Äänet',
    musicMode: 'Musiikkitila',
    musicVolume: 'Musiikki',
    effectsVolume: 'Äänitehosteet',
    instrument: 'Soitin',
    language: 'Kieli',
    effects: 'Tehosteet',
    palette: 'Paletti',
    pieceColors: 'Palojen värit',
    skin: 'Ulkoasu',
    backdrop: 'Kuilun tausta',
    sounds: 'Äänipaketti',
    patterns: 'Kuviot',
    contrast: 'Kontrasti',
    motion: 'Liike',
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
  settings: 'Asetukset',
};
