import { quote } from '../../../engine/params';
import { clockTime, type Noun, type Problems } from '../../../formats/problems';
import { fieldName, type FieldWords } from '../field-name';
import { formatNumber } from '../format';

const NOUNS: Record<Noun, string> = {
  ruleset: 'säännöstö',
  match: 'ottelu',
  replay: 'uusinta',
  backup: 'varmuuskopio',
  score: 'tulos',
  setting: 'asetus',
  game: 'peli',
  level: 'kenttä',
  file: 'tiedosto',
  request: 'pyyntö',
};

/** The phrases in which schemas say what a value must be. */
const ALLOWED: readonly [english: RegExp, finnish: string][] = [
  [/^a whole number from (\S+) up$/, 'kokonaisluku, vähintään $1'],
  [/^a whole number from (\S+) to ([^\s,]+)/, 'kokonaisluku väliltä $1–$2'],
  [/^a number from (\S+) to ([^\s,]+)/, 'luku väliltä $1–$2'],
  [/^(?:text of )?at most (\d+) characters$/, 'enintään $1 merkkiä'],
  [/^a list of at most (\d+)$/, 'luettelo, jossa on enintään $1 alkiota'],
  [/^one of "/, 'jokin näistä: "'],
  [/^one or more piece letters, each at most once$/, 'vähintään yksi pala, kukin enintään kerran'],
  [
    /^a name of up to 24 .*/,
    'enintään 24 merkin nimi, jossa on kirjaimia sekä halutessasi numeroita, välejä ja yhdysmerkkejä',
  ],
  [/^letters from /, 'kirjaimia joukosta '],
  [/^at least (\d+)$/, 'vähintään $1'],
  [/^a whole number$/, 'kokonaisluku'],
  [/^a number$/, 'luku'],
  [/^text$/, 'tekstiä'],
  [/^a list$/, 'luettelo'],
  [/^an object$/, 'olio'],
  [/^true or false$/, 'true tai false'],
];

const FIELDS: FieldWords = {
  ofRule: (name) => `sääntö ”${name}”`,
  ofSystem: (name) => `”${name}”`,
  places: {
    if: 'ehto',
    then: 'toiminto',
    board: 'laudan rivi',
    targets: 'kohderivi',
    items: 'esine',
    systems: 'järjestelmä',
    pieces: 'pala',
    drawn: 'piirretty pala',
    rows: 'rivi',
  },
  names: {
    well: 'kuilu',
    supply: 'pelattavat palat',
    goal: 'tavoite',
    ammo: 'pallot',
    if: 'ehdot',
    then: 'toiminnot',
    is: 'vertailu',
    to: 'arvo',
    by: 'määrä',
    do: 'laji',
    param: 'parametri',
    rankedBy: 'järjestys',
    count: 'määrä',
    amount: 'määrä',
    counter: 'laskuri',
    pieces: 'palat',
    hold: 'varasto',
    queue: 'jono',
    width: 'leveys',
    height: 'korkeus',
    rows: 'rivit',
    text: 'teksti',
    notes: 'sävelet',
    name: 'nimi',
    description: 'kuvaus',
    hint: 'vihje',
    seconds: 'sekunnit',
    key: 'näppäin',
    label: 'nimike',
    value: 'arvo',
    every: 'väli',
  },
};

function badValue(name: string, allowed: string, got: string): string {
  const phrase = ALLOWED.find(([english]) => english.test(allowed));
  const value = got.replace(/^a list$/, 'luettelo').replace(/^an object$/, 'olio');
  const advice = phrase ? ` Sen on oltava ${allowed.replace(...phrase).replace(', or ', ' tai ')}.` : '';
  return `${fieldName(name, FIELDS)}: arvo ${value} ei kelpaa.${advice}`;
}

const size = (bytes: number): string => (bytes >= 1e6 ? `${bytes / 1e6} Mt` : `${bytes / 1e3} kt`);

export const problems: Problems = {
  empty: () => 'Tiedosto on tyhjä.',
  notUtf8: () =>
    'Tämä ei ole UTF-8-tekstiä: siinä on NUL-merkki tai tavuja, jotka eivät ole merkkejä. Jos se on tekstitiedosto, tallenna se uudelleen UTF-8-koodauksella.',
  notJson: (detail) =>
    `Tämä ei ole kelvollista JSONia. Se on ehkä katkennut, tai siinä on kirjoitusvirhe. ${/line \d+/.exec(detail)?.[0].replace('line', ' Virhe on rivillä').concat('.') ?? ''}`,
  notOurs: (noun) => `Tämä ei ole Cellfallin ${NOUNS[noun]}.`,
  otherKind: (noun, format) => `Tämä ei ole Cellfallin ${NOUNS[noun]}: sen muoto on ${quote(format)}.`,
  newer: (noun, version, known) =>
    `Tämä ${NOUNS[noun]} on uudemmasta Cellfallista: sen versio on ${version}, ja tämä peli lukee versiota ${known}.`,
  unknownSystem: (noun, name) =>
    `Tämä ${NOUNS[noun]} käyttää järjestelmää ${quote(name)}, jota tässä Cellfallissa ei ole.`,
  unknownMode: (name, known) => `Pohjaa ${quote(name)} ei ole. Vaihtoehdot ovat ${known.map(quote).join(', ')}.`,
  tooLarge: (noun, bytes) => `Tämä ${NOUNS[noun]} on liian suuri: raja on ${size(bytes)}.`,
  tooDeep: (levels) => `Sisäkkäisiä tasoja on liikaa: raja on ${levels}.`,
  tooManyValues: (noun, values) => `Tämä ${NOUNS[noun]} sisältää liikaa arvoja: raja on ${formatNumber(values)}.`,
  tooLong: (hours) => `Peli on liian pitkä uusinnaksi: raja on ${hours} tuntia.`,
  tooManyInputs: (inAll, atOnce) =>
    `Uusinnassa on liikaa syötteitä: rajat ovat ${formatNumber(inAll)} kaikkiaan ja ${formatNumber(atOnce)} millisekunnissa.`,
  notALink: (noun) => `Linkissä ei ole osaa ”#${noun}=”.`,
  damagedLink: () => 'Linkki on katkennut tai vioittunut. Pyydä se uudelleen ja kopioi se kokonaan.',
  missingField: (path) => `Kenttä ${quote(path)} puuttuu.`,
  extraField: (path) => `Kenttä ${quote(path)} ei kuulu tähän.`,
  badField: (path, allowed, got) => badValue(path, allowed, got),
  badValue,
  unknownChoice: (...facts) => `${badValue(...facts)} Tässä Cellfallissa sitä ei ole.`,
  takenName: (name) => `”${name}” on pelin oman arvon nimi. Anna laskurille toinen nimi.`,
  emptyPiece: (letter) => `Palassa ${letter} ei ole yhtään ruutua.`,
  pieceTooLarge: (letter, most) => `Pala ${letter} on liian suuri: raja on ${most} × ${most} ruutua.`,
  sameLetter: (letter) => `Kahdella palalla on kirjain ${letter}.`,
  sameShape: (letter, other) => `Pala ${letter} on samanlainen kuin pala ${other}.`,
  unknownKey: (name, key, known, nearest) =>
    `Kohdassa ${name} ei ole kenttää ${quote(key)}. Sen kentät ovat ${known.join(', ')}.${nearest ? ` Tarkoititko "${nearest}"?` : ''}`,
  pieceTooWide: (letter, needed, width) => `Pala ${letter} tarvitsee leveyden ${needed}, mutta leveys on ${width}.`,
  badPieces: (line, got, isQueue) =>
    isQueue
      ? `Rivillä ${line} on jonona ${got}. Jono kirjoitetaan kirjaimilla IOTJLSZ, kuten "Jono: T, I, O".`
      : `Rivillä ${line} on palana ${got}. Sen on oltava yksi kirjaimista IOTJLSZ.`,
  secondLabel: (line) => `Rivillä ${line} annetaan jono tai varasto toisen kerran. Anna kumpikin vain kerran.`,
  tooManyPieces: (line, most) => `Rivillä ${line} paloja tulee liikaa: raja on ${formatNumber(most)}.`,
  badQuiz: (got) => `Fumenin paloja ${got} ei voi lukea. Ne kirjoitetaan näin: "#Q=[T](I)SZ".`,
  noBoard: () => 'Tämä ei ole kenttä, fumen eikä lauta, jonka riveissä on 10 ruutua, kuten "XXX....XXX".',
  badSquare: (line, mark) =>
    `Rivillä ${line} on merkki ${quote(mark)}. Tyhjä ruutu on . tai _, harmaa X, G tai #, ja värillinen jokin kirjaimista IOTJLSZ.`,
  badRow: (line, squares, width) => `Rivillä ${line} on ${squares} ruutua, mutta niitä on oltava ${width}.`,
  secondBoard: (line) => `Rivillä ${line} alkaa välin jälkeen lisää rivejä. Anna yksi lauta ilman tyhjiä välirivejä.`,
  tooManyRows: (rows, most) => `Laudassa on ${rows} riviä: raja on ${most}.`,
  notFumen: () => 'Tämä ei ole tunnetun version fumen: siinä ei ole osaa "v115@" tai "v110@".',
  damagedFumen: () => 'Fumen on katkennut tai vioittunut. Kopioi se uudelleen kokonaan.',
  fumenTooLong: (characters, pages) =>
    `Fumen on liian pitkä: rajat ovat ${formatNumber(characters)} merkkiä ja ${formatNumber(pages)} sivua.`,
  listedTwice: (name) => `Järjestelmä ${quote(name)} on luettelossa kahdesti.`,
  badRecord(key, store, reason) {
    const inner = problems[reason.key as keyof Problems] as ((...facts: unknown[]) => string) | undefined;
    return `Tietue ${quote(key)} kohdassa ${store}: ${inner?.(...(reason.facts ?? [])) ?? reason.message}`;
  },
  cannotJudge: (name) =>
    `Botti ei osaa arvioida tätä peliä: se ei tiedä, miten ${quote(name)} vaikuttaa siirron arvoon.`,
  noReviewOfLevels: () => 'Botti ei osaa arvioida kenttää eikä Tapit-peliä.',
  mismatch: (timeMs) => `Kohdassa ${clockTime(timeMs).replace('.', ',')} peli poikkeaa tallennetusta.`,
};
