import type { Goal } from '../../../rulesets/goals';
import type { levels as english } from '../en/levels';
import { formatNumber } from '../format';
import { counted } from './counted';

export const within = ({ seconds }: Goal): string => `${formatNumber(seconds)} sekunnissa`;
const TIME_UP = 'Aika loppui.';
const SQUARES = { empty: 'tyhjä', cell: 'ruutu', target: 'kohde' };

export const levels: typeof english = {
  titles: { blocks: 'Kentät', pegs: 'Tapit' },
  goals: { standard: 'Tavallinen', 'time-attack': 'Aikakisa', 'beat-the-score': 'Pistejahti', dodge: 'Väistely' },
  tags: { own: 'Oma', guest: 'Jaettu', draft: 'Luonnos' },
  wonCount: (won, all) => `${won}/${all} läpäisty`,
  untitled: 'Nimetön',
  copyOf: (name) => `${name} (kopio)`,
  notWon: 'Ei vielä läpäisty',
  notPlayable: 'Kenttää ei voi vielä pelata.',
  hasDraft: 'Siinä on tallentamattomia muutoksia. Ne odottavat muokkaimessa.',
  new: 'Uusi kenttä',
  edit: 'Muokkaa',
  editCopy: 'Muokkaa kopiota',
  duplicate: 'Monista',
  keep: 'Ota talteen',
  rename: 'Nimeä',
  delete: 'Poista',
  deleteQuestion: (name) => ({
    title: `Poistetaanko ”${name}”?`,
    text: 'Myös sen luonnos poistuu. Tätä ei voi perua.',
    yes: 'Poista',
  }),
  name: 'Nimi',
  save: 'Tallenna',
  import: {
    title: 'Tuo',
    help: {
      blocks: 'Liitä kenttä, sen linkki, fumen tai kymmenen merkin riveinä kirjoitettu lauta.',
      pegs: 'Liitä kenttä tai sen linkki.',
    },
    page: 'Sivu',
    lastIsFinished: 'Viimeinen on valmis asetelma',
    lift: 'Nosta palat pois',
    liftHelp: 'Värillisistä paloista tulee jono',
    queue: (letters) =>
      `Jono: ${letters.length > 30 ? `${letters.slice(0, 30)}… (${formatNumber(letters.length)})` : letters}`,
    open: 'Avaa',
    file: 'Valitse tiedosto',
  },
  result: {
    won: 'Voitit!',
    lost: 'Ei tällä kertaa',
    retry: 'Uudelleen',
    next: 'Seuraava kenttä',
    losses: {
      blocks: {
        touch: 'Pala kosketti kohdetta.',
        targets: 'Kohteet loppuivat.',
        supply: 'Palat loppuivat.',
        time: TIME_UP,
        other: 'Pino ylsi kattoon.',
      },
      pegs: {
        touch: 'Pallo osui tappiin.',
        targets: 'Tapit loppuivat.',
        supply: 'Pallot loppuivat.',
        time: TIME_UP,
        other: '',
      },
    },
  },
  editor: {
    title: 'Muokkain',
    saved: 'Tallennettu',
    draft: 'Tallessa luonnoksena',
    notStored: 'Ei tallessa. Lataa se talteen.',
    leaveQuestion: {
      title: 'Poistutaanko muokkaimesta?',
      text: 'Muutoksiasi ei voitu tallentaa. Lataa kenttä ensin talteen, tai ne voivat kadota.',
      yes: 'Poistu',
    },
    savedElsewhere: 'Toinen välilehti oli välillä tallentanut tämän kentän. Sen versio on tallessa kopiona.',
    reset: 'Palauta',
    test: 'Kokeile',
    tool: 'Työkalu',
    tools: 'Työkalut',
    fields: 'Kenttä',
    clear: 'Tyhjennä',
    hint: 'Vihje',
    goal: 'Tavoite',
    seconds: 'Aikaraja',
    score: 'Pistetavoite',
    saveQuestion: (why) => ({ title: 'Kenttää ei voi vielä pelata', text: why, yes: 'Tallenna silti' }),
  },
  blocks: {
    goals: {
      standard: () => 'Poista kaikki kohteet.',
      'time-attack': (goal) => `Poista kaikki kohteet ${within(goal)}.`,
      'beat-the-score': (goal) => `Kerää ${counted(goal.score, 'piste', 'pistettä')} ${within(goal)}.`,
      dodge: (goal) => `Aseta kaikki palat ${within(goal)} koskematta kohteisiin.`,
    },
    supply: (count, hasRuleset) =>
      `Sinulla on ${counted(count, 'pala', 'palaa')}${hasRuleset ? ', ja kentällä on omat sääntönsä' : ''}.`,
    obstacles: {
      'no-targets': 'Siinä ei ole kohteita.',
      'blocked-spawn': 'Ensimmäisen palan tiellä on ruutuja.',
      'no-move-needed':
        'Sen voittaa pudottamalla palat sellaisinaan, ilman siirtoja. Esimerkiksi täydet rivit poistuvat itsestään.',
      'no-pieces': 'Sen säännöstö ei tuo paloja.',
    },
    canvas: 'Lauta. Liiku nuolilla ja käytä työkalua välilyönnillä.',
    square: (column, row, what) => `Sarake ${column}, rivi ${row}: ${SQUARES[what]}`,
    tools: { paint: 'Maalaa', erase: 'Pyyhi', target: 'Kohde', row: 'Rivi' },
    help: {
      paint: 'Maalaa ruutuja.',
      erase: 'Poistaa ruutuja.',
      target: 'Tekee ruuduista kohteita tai taas tavallisia.',
      row: 'Täyttää rivin ja jättää aukon osoittamaasi kohtaan.',
    },
    keys: 'Hiiren oikea painike pyyhkii. Laudalla liikut nuolilla ja käytät työkalua välilyönnillä.',
    colour: 'Väri',
    grey: 'Harmaa',
    paintsTargets: 'Uudet ruudut ovat kohteita',
    shift: { left: 'Siirrä vasemmalle', right: 'Siirrä oikealle', up: 'Siirrä ylös', down: 'Siirrä alas' },
    mirror: 'Peilaa',
    markAll: 'Merkitse kaikki',
    count: 'Palat',
    queue: 'Jono',
    queueRepeats: 'Jono alkaa alusta, kunnes kaikki palat on jaettu.',
    queueIsCut: 'Paloja on vähemmän kuin jonossa, joten sen loppua ei jaeta.',
    useCount: (count) => `Palojen määräksi ${formatNumber(count)}`,
    fromSeed: 'Arvottu, tai kirjoita TIO…',
    seed: 'Siemen',
    ruleset: 'Säännöt',
    usualRules: 'Kuten Maratonissa',
  },
};
