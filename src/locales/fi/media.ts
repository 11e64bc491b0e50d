import type { media as english } from '../en/media';

export const media: typeof english = {
  help: 'Valitse tiedostot tästä, tai pudota ne mihin tahansa sivulle. Ne muuttavat vain sen, mitä näet ja kuulet.',
  skins: { usual: 'Cellfallin', flat: 'Litteä', pixel: 'Pikseli', joined: 'Yhtenäinen' },
  addSkin: 'Lisää ruuturivi',
  useSkin: 'Käytä tätä ulkoasua',
  notASkin: 'Tämä ei ole ulkoasu',
  layouts: [
    '9 kertaa korkeutensa levyinen, esimerkiksi 270 × 30',
    '12,4 kertaa korkeutensa levyinen, esimerkiksi 372 × 30, ja joka ruudun jälkeen on rako',
  ],
  layoutKey: 'X on roska, G on haamu, ja viivaa ei käytetä.',
  none: 'Ei mitään',
  addBackdrop: 'Lisää kuva',
  useBackdrop: 'Laita se kuilun taustaksi',
  addSounds: 'Lisää zip-tiedosto tai ääniä',
  ownSounds: 'Omat äänet',
  soundsKept: (name) => `Äänipaketti ”${name}” on käytössä.`,
  doubles: (names) => `Jätettiin pois, koska toisella tiedostolla on sama nimi: ${names}.`,
  tooLong: (names) => `Jätettiin pois liian pitkänä: ${names}.`,
  soundHelp:
    'Nimeä WAV-, OGG- tai MP3-tiedosto tapahtuman mukaan, esimerkiksi ”hard drop.wav”. Isolla kirjoitetut nimet ovat modien tapahtumia. Kuulet äänen painamalla nimeä.',
  unmatched: 'Nämä eivät vastaa mitään yllä olevaa nimeä. Ne soivat vain, jos skriptillä on samanniminen tapahtuma.',
  deleteQuestion: (name) => ({
    title: `Poistetaanko ”${name}”?`,
    text: 'Se poistuu tästä selaimesta, eikä sitä saa takaisin ilman tiedostoa tai varmuuskopiota.',
    yes: 'Poista',
  }),
};
