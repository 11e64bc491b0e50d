import type { StoreName } from '../../formats/saves/backup';
import { RECENT_REPLAYS } from '../../storage/game-store';
import type { replays as english } from '../en/replays';
import { counted, formatDate, formatDecimal, formatNumber } from '../format';

const GAINED: Record<StoreName, [one: string, many: string]> = {
  scores: ['tulos', 'tulosta'],
  games: ['peli', 'peliä'],
  replays: ['uusinta', 'uusintaa'],
  matches: ['ottelu', 'ottelua'],
  matchReplays: ['ottelun uusinta', 'ottelun uusintaa'],
  unfinished: ['keskeneräinen peli', 'keskeneräistä peliä'],
  rulesets: ['säännöstö', 'säännöstöä'],
  levels: ['kenttä', 'kenttää'],
  drafts: ['luonnos', 'luonnosta'],
  drills: ['treenin tulos', 'treenin tulosta'],
  media: ['ulkoasu tai äänipaketti', 'ulkoasua tai äänipakettia'],
  settings: ['asetus', 'asetusta'],
  setAside: ['vioittunut tietue', 'vioittunutta tietuetta'],
};

export const replays: typeof english = {
  title: (mode) => `Uusinta: ${mode}`,
  play: 'Toista',

  speed: 'Nopeus',
  timeline: 'Aikajana',
  steps: {
    pieces: {
      back: 'Edellinen pala',
      forward: 'Seuraava pala',
      count: (piece, all) => `Pala ${formatNumber(piece)}/${formatNumber(all)}`,
    },
    shots: { back: 'Edellinen laukaus', forward: 'Seuraava laukaus', count: (shot) => `Laukaus ${formatNumber(shot)}` },
  },
  takeOver: 'Pelaa tästä',
  pin: 'Kiinnitä',
  unpin: 'Irrota',
  mismatch: 'Uusintaa on muutettu, tai se on tehty eri koodilla.',
  gone: 'Sitä ei ole enää tallessa.',
  notOpened: (reason) => `Uusinta ei auennut. ${reason}`,
  linkNotOpened: (reason) => `Linkki ei auennut. ${reason}`,
  fileNotOpened: (name, reason) => `${name ? `”${name}”` : 'Teksti'} ei auennut, eikä mikään muuttunut. ${reason}`,
  jobs: {
    text: 'Luetaan tiedostoa',
    read: 'Luetaan tiedostoa',
    merge: 'Yhdistetään varmuuskopiota',
    export: 'Tehdään varmuuskopiota',
  },
  workerFailed: 'Osa pelistä ei latautunut. Tarkista yhteys ja yritä uudelleen.',
  storage: {
    refused: 'Selain esti tallentamisen.',
    full: 'Selaimen tallennustila on täynnä.',
    blocked: 'Tallennustila ei vastaa. Sulje Cellfallin muut välilehdet.',
    newer: 'Tallennukset ovat uudemmasta versiosta. Saat sen lataamalla sivun uudelleen.',
  },

  history: {
    pinned: 'Kiinnitetyt',
    noGames: (mode) => `${mode}: ei vielä pelejä. Jokainen loppuun pelattu peli näkyy täällä.`,
    plotted: 'Kuvaajan pelityyli',
    unknownStyle: 'Ei tiedossa',
    noPins: 'Mitään ei ole kiinnitetty. Kiinnitetty uusinta säilyy pysyvästi.',
    measure: 'Kuvaajan mittari',
    accuracy: 'Tarkkuus',
    accuracyOf: (percent) => `tarkkuus ${formatDecimal(percent, 1)} %`,
    faultRate: 'Virheet/100 palaa',
    plot: (games, best) => `${counted(games, 'peli', 'peliä')}, paras ${best}`,
    lines: (lines) => counted(lines, 'rivi', 'riviä'),
    faults: (faults) => counted(faults, 'virhe', 'virhettä'),
    opened: 'Jaettu',
    more: 'Näytä lisää',
    delete: 'Poista',
    deleteQuestion: (isRanked) => ({
      title: 'Poistetaanko peli?',
      text: `Myös sen uusinta ${isRanked ? 'ja paikka tulostaululla poistuvat' : 'poistuu'}. Tätä ei voi perua.`,
      yes: 'Poista',
    }),
    open: 'Avaa uusinta',
    openHelp: 'Voit myös pudottaa tiedoston sivulle tai liittää linkin missä tahansa valikossa.',
    openFile: 'Avaa tiedosto',
    pasteLink: 'Liitä linkki',
    kept: `Uusinnat säilytetään ${RECENT_REPLAYS} viimeisimmästä pelistä sekä tulostaululle päässeistä, vielä lähetettävissä olevista ja kiinnitetyistä peleistä.`,
    unfinished: 'Keskeneräiset',
  },

  backup: {
    question: (savedAt) => ({
      title: 'Tuodaanko varmuuskopio?',
      text: `Se on tehty ${formatDate(savedAt)}. Siitä lisätään se, mikä tästä selaimesta puuttuu. Mitään ei poisteta.`,
      yes: 'Tuo',
    }),
    merged(gains) {
      const stores = (Object.keys(GAINED) as StoreName[]).filter((store) => gains[store] > 0);
      const counts = stores.map((store) => counted(gains[store], ...GAINED[store]));
      return counts.length > 0 ? `Tuotiin ${counts.join(', ')}.` : 'Kaikki varmuuskopion tiedot olivat jo täällä.';
    },
    kept: (names) => `Kun asetusta oli muutettu molemmissa, tämän selaimen valinta säilyi: ${names}.`,
    notExported: (reason) => `Varmuuskopion tekeminen ei onnistunut. ${reason}`,
    tooLarge: 'Varmuuskopio ylittää tuonnin rajat. Lataa ja poista pisimmät uusintasi ja vie sitten uudelleen.',
  },

  saves: {
    backup: 'Varmuuskopio',
    backupHelp:
      'Tulokset, historia, uusinnat, säännöstöt, kentät ja asetukset yhdessä tiedostossa. Tuonti lisää ne nykyisiin.',
    export: 'Vie kaikki',
    secretHelp: 'Siinä on myös yhteisten listojen nimiesi avain, joten älä anna sitä muille.',
    losesSecret: 'Ilman sitä et voi enää käyttää nimiäsi yhteisillä listoilla.',
    import: 'Tuo varmuuskopio',
    browser: 'Tämä selain',
    persistent: 'Selain on luvannut, ettei se poista tallennuksiasi omin päin.',
    notPersistent: 'Selain voi poistaa tallennuksesi, jos tila käy vähiin tai olet pitkään poissa.',
    persist: 'Pyydä säilyttämään ne',
    persistRefused:
      'Selain kieltäytyi. Useimmat suostuvat, kun peli on kirjanmerkeissä tai asennettu. Pidä siihen asti varmuuskopio.',
    setAside: (count) =>
      `Syrjässä on ${counted(count, ...GAINED.setAside)}. ${count === 1 ? 'Se tulee' : 'Ne tulevat'} mukaan varmuuskopioon.`,
    deleteQuestion: {
      title: 'Poistetaanko kaikki?',
      text: 'Tämän selaimen tulokset, historia, uusinnat, säännöstöt, kentät ja asetukset poistuvat. Ne saa takaisin vain varmuuskopiosta.',
      yes: 'Poista kaikki',
    },
  },
};
