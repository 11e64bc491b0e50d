import { quote, wordAllowed, type Allowed, type AllowedWords } from '../../engine/params';
import { clockTime, type Noun, type Problems } from '../../formats/reading/problems';
import { MAX_PIXELS, MAX_SOUNDS, MEDIA_BYTES } from '../../formats/saves/media-limits';
import { MAX_PATTERN_PIECES, MAX_PATTERN_TEXT, type PATTERN_FAULTS } from '../../pieces/pattern';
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

const ALLOWED: AllowedWords = {
  text: () => 'tekstiä',
  number: () => 'luku',
  whole: () => 'kokonaisluku',
  boolean: () => 'true tai false',
  list: () => 'luettelo',
  object: () => 'olio',
  oneOf: (choices) => `jokin näistä: ${choices.map(quote).join(', ')}`,
  range: (min, max, mustBeWhole, words) =>
    [`${mustBeWhole ? 'kokonais' : ''}luku väliltä ${min}–${max}`, ...words.map(quote)].join(' tai '),
  wholeFrom: (min) => `kokonaisluku, vähintään ${min}`,
  atLeast: (min) => `vähintään ${min}`,
  textUpTo: (most) => `enintään ${most} merkkiä`,
  charactersUpTo: (most) => `enintään ${most} merkkiä`,
  listUpTo: (most) => `luettelo, jossa on enintään ${most} alkiota`,
  letters: (letters, sets) =>
    `${sets.length > 0 ? `${sets.map(quote).join(', ')}, palojen luettelo tai ` : ''}kirjaimia joukosta ${letters}`,
  coloredPieces: (length, example, colors) =>
    `paloja, joissa on ${length} kirjainta, kuten ${example}, väreissä ${colors}`,
  board: (most) => `yhtä pitkiä pisteiden ja kirjainten rivejä, kuten "X..X/XX.X", enintään ${most} merkkiä`,
  rows: (most) => `luettelo yhtä pitkiä pisteiden ja kirjainten rivejä, yhteensä alle ${most} ruutua`,
  distinctPieces: () => 'vähintään yksi pala, kukin enintään kerran',
  counterName: () => 'enintään 24 merkin nimi, jossa on kirjaimia sekä halutessasi numeroita, välejä ja yhdysmerkkejä',
};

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
    pattern: 'kaava',
    shape: 'muoto',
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
    kind: 'laji',
    previews: 'esikatselut',
    result: 'tulos',
    score: 'pisteet',
    lines: 'rivit',
    seed: 'siemen',
    radius: 'säde',
  },
};

function badValue(name: string, allowed: Allowed, got: Allowed): string {
  const advice = typeof allowed === 'string' ? '' : ` Sen on oltava ${wordAllowed(allowed, ALLOWED)}.`;
  return `${fieldName(name, FIELDS)}: arvo ${wordAllowed(got, ALLOWED)} ei kelpaa.${advice}`;
}

const PATTERNS: typeof PATTERN_FAULTS = {
  stranger: (text, pieces) => `${quote(text)} ei ole pala. Käytä kirjaimia ${pieces} tai kaavaa, kuten *p4.`,
  unclosed: () => 'Merkiltä [ puuttuu sen sulkeva ].',
  twice: (part) => `Osassa ${part} on sama pala kahdesti.`,
  none: (part) => `Osa ${part} ei jätä yhtään palaa valittavaksi.`,
  picks: (part, most) => `Osan ${part} on valittava 1–${most} palaa.`,
  empty: () => 'Siinä ei ole yhtään palaa.',
  uneven: (first, other) => `Vaihtoehtojen on oltava yhtä pitkiä, mutta niissä on ${first} ja ${other} palaa.`,
  long: () => `Kaavassa on enintään ${MAX_PATTERN_PIECES} palaa ja ${formatNumber(MAX_PATTERN_TEXT)} merkkiä.`,
  tangled: () => 'Se voi jatkua liian monella tavalla. Vähennä vaihtoehtoja tai valittavia paloja.',
};

const size = (bytes: number): string => (bytes >= 1e6 ? `${bytes / 1e6} Mt` : `${bytes / 1e3} kt`);

export const problems: Problems = {
  mediaTooLarge: (name, bytes) => `”${name}” on liian suuri: raja on ${bytes / 1e6} Mt.`,
  notAnImage: (name) => `”${name}” on vioittunut, tai se ei ole PNG-, JPEG- tai WebP-kuva.`,
  tooManyPixels: (name) => `”${name}” on liian suuri: raja on ${MAX_PIXELS / 1e6} miljoonaa kuvapistettä.`,
  notAStrip: (name, width, height) =>
    `”${name}” on ${width} × ${height} kuvapistettä. Ulkoasu on yksi rivi neliöitä, ja 9 tai 12,4 kertaa korkeutensa levyinen.`,
  notASound: (name) =>
    `”${name}” on vioittunut, tai se ei ole WAV-, OGG- tai MP3-ääni, jonka tämä selain osaa soittaa.`,
  damagedZip: (name) => `”${name}” on vioittunut, tai se ei ole zip-tiedosto.`,
  noSounds: (name) => `Tiedostossa ”${name}” ei ole yhtään WAV-, OGG- tai MP3-tiedostoa.`,
  tooManySounds: (name) => `Paketissa ”${name}” on liikaa ääniä: raja on ${MAX_SOUNDS}.`,
  soundTooLong: (name, seconds) => `”${name}” on liian pitkä: raja on ${seconds} s.`,
  mediaFull: (name) =>
    `”${name}” ei mahdu: ulkoasut, kuvat ja äänet saavat viedä yhteensä ${MEDIA_BYTES.all / 1e6} Mt. Poista ensin jotakin.`,
  empty: () => 'Tiedosto on tyhjä.',
  notUtf8: () =>
    'Tämä ei ole UTF-8-tekstiä: siinä on NUL-merkki tai tavuja, jotka eivät ole merkkejä. Jos se on tekstitiedosto, tallenna se uudelleen UTF-8-koodauksella.',
  notJson: (_detail, line) =>
    `Tämä ei ole kelvollista JSONia. Se on ehkä katkennut, tai siinä on kirjoitusvirhe.${line ? ` Virhe on rivillä ${line}.` : ''}`,
  notOurs: (noun) => `Tämä ei ole Cellfallin ${NOUNS[noun]}.`,
  otherKind: (noun, format) => `Tämä ei ole Cellfallin ${NOUNS[noun]}: sen muoto on ${quote(format)}.`,
  newer: (noun, version, known) =>
    `Tämä ${NOUNS[noun]} on uudemmasta Cellfallista: sen versio on ${version}, ja tämä peli lukee versiota ${known}.`,
  needsSandbox: (name) => `Tässä on skripti ${quote(name)}, eikä skriptien ajamiseen tarvittavaa osaa saatu ladattua.`,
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
  badField: badValue,
  badValue,
  unknownChoice: (...facts) => `${badValue(...facts)} Tässä Cellfallissa sitä ei ole.`,
  badPattern: (fault, ...facts) => (PATTERNS[fault] as (...facts: unknown[]) => string)(...facts),
  takenName: (name) => `”${name}” on pelin oman arvon nimi. Anna laskurille toinen nimi.`,
  emptyPiece: (letter) => `Palassa ${letter} ei ole yhtään ruutua.`,
  letterIsColor: (letter) => `Palalla ${letter} on värin kirjain. Ota se pala pois tai luovu väreistä.`,
  needsColors: (letter) => `Palassa ${letter} on monta väriä, mutta kuilussa ei ole värejä. Valitse ensin muut palat.`,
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

  oneTeam: () => 'Otteluun tarvitaan kaksi puolta, mutta kaikki pelaajat ovat samassa joukkueessa.',
  tooHardToSolve: () => 'Haku saavutti rajansa ilman vastausta. Täytä kenttää enemmän.',
  tooManyQueues: (pieces, most) =>
    `Kun paloja on asetettavana ${pieces}, ratkaisija ottaa enintään ${most.toLocaleString('fi')} eri jonoa. Täytä kenttää enemmän tai rajaa kaavaa.`,
  beyondTheSolver: () => 'Ratkaisija tuntee seitsemän tavallista palaa ja enintään 6 riviä ja 10 saraketta.',
  unevenBoard: (lines, empty) =>
    `Sen ${lines} rivillä on ${empty} tyhjää ruutua, eikä mikään määrä paloja täytä niitä.`,
  queueTooShort: (needed, length) => `Kenttä vaatii ${needed} palaa, mutta jonossa on vain ${length}.`,

  noReviewOfPegs: () => 'Botti ei osaa arvioida Tapit-peliä.',
  mismatch: (timeMs) => `Kohdassa ${clockTime(timeMs).replace('.', ',')} peli poikkeaa tallennetusta.`,
};
