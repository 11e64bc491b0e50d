import type { review as english } from '../en/review';
import { formatDecimal, formatNumber } from '../format';

export const review: typeof english = {
  working: 'Botti käy peliä läpi',
  notReviewed: (reason) => `Arviota ei voi tehdä. ${reason}`,
  noPieces: 'Yhtään palaa ei asetettu.',
  percent: (percent) => `${formatDecimal(percent, 1)} %`,
  aims: {
    attack: 'Arvioitu hyökkäyksen ja turvallisuuden kannalta.',
    lines: 'Arvioitu sen kannalta, että rivit poistuvat vähillä paloilla.',
    digging: 'Arvioitu sen kannalta, että pohjalle pääsee vähillä paloilla.',
    score: 'Arvioitu pisteiden ja turvallisuuden kannalta.',
  },
  byItsRules: (tapsASecond) =>
    `Arvioitu kokeilemalla siirtoja pelin omilla säännöillä, enintään ${formatDecimal(Math.min(tapsASecond, 30), 0)} painallusta sekunnissa.`,
  sureness: {
    sure: 'Botti tuntee nämä säännöt hyvin.',
    fair: 'Botti on melko varma.',
    rough: 'Pidä arviota suuntaa antavana.',
  },
  grades: { best: 'Paras', good: 'Hyvä', inaccuracy: 'Epätarkka', mistake: 'Virhe', blunder: 'Paha virhe' },
  verdicts: {
    best: 'Paras siirto.',
    good: 'Hyvä siirto.',
    inaccuracy: 'Epätarkka siirto.',
    mistake: 'Virhe.',
    blunder: 'Paha virhe.',
  },
  because: (reason) => `Se ${reason}.`,
  plot: 'Pinon korkeus ja virheet',
  worst: 'Kalleimmat hetket',
  noneCostly: 'Mikään siirto ei maksanut paljon',
  piece: (number) => `Pala ${formatNumber(number)}`,
  inSight: (queue, hold) => `palat ${queue}${hold && `, varastossa ${hold}`}`,
  now: 'Nyt',
  played: 'Pelattu',
  better: 'Parempi',
  withHold: 'varaston kautta',
  later: (pieces) => `Parhaimmillaan ${formatNumber(pieces)} palan päästä`,
  noClears: 'ei poistoja',
  tryAgain: 'Yritä uudelleen',
  undoToRetry: 'Kumoa, niin voit yrittää taas.',
  noLevel: (why) => `Tästä hetkestä tulisi kenttä, jota ei voi pelata. ${why} Valitse toinen pala.`,
  emptyWell: 'Kuilu on tyhjä, joten poistettavaa ei ole.',
  waiting: (lines) => `Roskaa odottaa: ${formatNumber(lines)}`,
  saveAsLevel: 'Tallenna kentäksi',
};
