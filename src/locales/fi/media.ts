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
  soundHelp:
    'Nimeä jokainen WAV-, OGG- tai MP3-tiedosto tapahtumansa mukaan, esimerkiksi ”hard drop.wav”. Kuuntele painamalla nimeä.',
  unmatched:
    'Näillä ei ole mitään noista nimistä. Kukin soi vain, jos jollakin tapahtumalla, esimerkiksi skriptin, on sen nimi.',
  deleteQuestion: (name) => ({
    title: `Poistetaanko ”${name}”?`,
    text: 'Se poistuu tästä selaimesta, eikä sitä saa takaisin ilman tiedostoa tai varmuuskopiota.',
    yes: 'Poista',
  }),
};
