/** By system, then parameter. The text under '' is the system's own. A test holds this to the catalogue. */
export const systems: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'auto-repeat': { '': 'Siirtää palaa yhä uudelleen, kun sivunäppäin on pohjassa.' },
  'back-to-back': {
    '': 'Antaa bonuksen nelosesta tai spinnistä, joka seuraa toista ilman tavallista poistoa välissä.',
    backToBackPercent: 'Bonus osuutena poiston pisteistä.',
  },
  collision: { '': 'Merkitsee palan laskeutuneeksi, kun se lepää pohjalla tai pinon päällä.' },
  combo: {
    '': 'Antaa kasvavan bonuksen, kun pala toisensa jälkeen poistaa rivejä.',
    comboPoints: 'Paljonko bonus kasvaa joka askelella.',
  },
  deal: {
    '': 'Pitää tulevien palojen jonon täynnä loputtomiin.',
    randomizer: 'Miten palat arvotaan.',
    previews: 'Montako pelaaja näkee.',
  },
  'drop-guard': { '': 'Hylkää pudotuksen, joka oli tarkoitettu edelliselle palalle tai johtui kytkimen värähtelystä.' },
  'drop-points': {
    '': 'Antaa pisteitä jokaisesta rivistä, jonka verran pelaaja laskee tai pudottaa palaa.',
    softDropPoints: 'Lasketusta rivistä.',
    hardDropPoints: 'Pudotetusta rivistä.',
  },
  finesse: {
    '': 'Kirjaa virheen palasta, johon kului turhia siirtoja tai kääntöjä. Ujutukset ja spinnit eivät ole virheitä.',
  },
  'fresh-start': { '': 'Tyhjentää kuilun, kun pino yltää kattoon.' },
  'game-over': { '': 'Päättää pelin tappioon, kun pino yltää kattoon.' },
  garbage: {
    '': 'Syöttää alhaalta roskarivejä sitä mukaa kuin niitä poistetaan. Niiden ruudut ovat kohteita.',
    garbageRows: 'Montako niitä on kaikkiaan.',
    garbageShown: 'Montako on kuilussa kerrallaan.',
  },
  gravity: { '': 'Vetää palaa alas tason nopeudella, ja nopeammin, kun sitä lasketaan.' },
  hold: { '': 'Siirtää putoavan palan varastoon ja tuo sieltä edellisen. Toimii kerran palaa kohti.' },
  input: {
    '': 'Tekee pelaajan siirrot, käännöt ja pudotukset painallusjärjestyksessä.',
    drops: 'Mitkä pudotustavat toimivat.',
    halfTurns: 'Voiko pala kääntyä kerralla 180°.',
  },
  'line-clear': { '': 'Poistaa täydet rivit lukituksen jälkeen ja pudottaa ylemmät niiden tilalle.' },
  lock: {
    '': 'Lukitsee palan pinoon pudotuksen jälkeen tai kun se on levännyt hetken.',
    lockDelayMs: 'Kauanko pala saa levätä.',
    lockRestarts: 'Montako kertaa liike aloittaa ajan alusta.',
  },
  'lock-out': { '': 'Toteaa kuilun täydeksi, kun pala lukittuu kokonaan kentän ylle eikä poista mitään.' },
  overflow: { '': 'Toteaa kuilun täydeksi, kun yksikin ruutu jää lukituksen jälkeen kentän ylle.' },
  pace: {
    '': 'Kirjaa kunkin poiston ajan ja pelin tilanteen, jotta peliä voi verrata parhaaseen.',
    paceOf: 'Seurattava luku.',
  },
  'perfect-clear': { '': 'Antaa bonuksen poistosta, joka tyhjentää kuilun.' },
  'record-color': {
    '': 'Värittää uuden palan sen mukaan, miten lähellä ennätystä pisteet ovat.',
    bestScore: '0, jos ennätystä ei ole.',
  },
  render: {
    '': 'Lisää pinon, haamun ja putoavan palan piirtolistaan.',
    ghost: 'Näytetäänkö, mihin pala laskeutuu.',
    targets: 'Merkitäänkö kohteet.',
    colorBy: 'Kumman väreistään ruutu näyttää.',
  },
  'rhythm-clear': {
    '': 'Poistaa täysien rivien ruudut yksi kerrallaan murtosoinnun tahdissa ja pudottaa sitten ylemmät rivit.',
    noteMs: 'Aika sävelestä seuraavaan.',
  },
  scoring: {
    '': 'Laskee yhteen rivien pisteet ja muiden järjestelmien antamat bonukset.',
    timesLevel: 'Kerrotaanko pisteet tasolla.',
  },
  spawn: {
    '': 'Tuo seuraavan palan kentän ylle ja toteaa kuilun täydeksi, jos pino on tiellä.',
    entryDelayMs: 'Odotus jokaisen lukituksen jälkeen.',
    clearDelayMs: 'Lisäodotus poiston jälkeen.',
  },
  speed: {
    '': 'Asettaa tason ja sen myötä putoamisnopeuden pisteiden tai rivien mukaan.',
    startLevel: 'Taso alussa.',
    levelBy: 'Mikä nostaa tasoa.',
    levelEvery: 'Yhteen tasoon tarvittavat pisteet tai rivit.',
  },
  spin: { '': 'Tunnistaa T-spinnit ja minit ja antaa niistä tavallisen poiston ylittävät pisteet.' },
  tally: { '': 'Laskee palat ja poistot lajeittain tulosta varten.' },
  'line-goal': { '': 'Päättää pelin voittoon, kun rivejä on poistettu tarpeeksi.', goalLines: 'Montako tarvitaan.' },
  'target-goal': { '': 'Päättää pelin, kun kohteita ei ole jäljellä.', withNoneLeft: 'Mitä se merkitsee.' },
  'score-goal': { '': 'Päättää pelin voittoon, kun pistemäärä on saavutettu.', goalScore: 'Montako tarvitaan.' },
  'dodge-goal': { '': 'Päättää pelin tappioon, kun kohteeseen osutaan, ja voittoon, kun kaikki on käytetty.' },
  'supply-limit': { '': 'Päättää pelin tappioon, kun kaikki on käytetty ja liike on lakannut.' },
  supply: {
    '': 'Jakaa tietyn määrän paloja ja laskee, montako on jäljellä.',
    count: 'Montako niitä on kaikkiaan.',
    randomizer: 'Miten palat arvotaan.',
    previews: 'Montako pelaaja näkee.',
    firstIsHeld: 'Onko ensimmäinen aluksi varastossa.',
  },
  'target-touch': { '': 'Laskee palat, jotka lukittuvat kohteen kylkeen. Kulma ei ole kosketus.' },
  'time-limit': {
    '': 'Päättää pelin, kun aika loppuu.',
    limitMs: 'Pelin kesto.',
    atTheLimit: 'Mitä loppuun asti kestäminen merkitsee. Säännöstö, jossa kisataan maaliin, hävitään aina.',
  },
  autoplay: {
    '': 'Pelaa painamalla näppäimiä yksi kerrallaan tasaiseen tahtiin. Ei käytä varastoa, ujutuksia eikä spinnejä.',
    pace: 'Aloittelijan tahti on 0,5 ja taiturin 3.',
  },
  bombs: {
    '': 'Panee joihinkin paloihin pommin. Kun sen rivi poistuu, se räjäyttää aukon ylä- ja alapuolelleen.',
    bombChance: 'Todennäköisyys, että palassa on pommi.',
    blastCells: 'Miten kauas räjähdys ulottuu.',
  },
  cascade: { '': 'Antaa irrallisten ruuturyhmien pudota poiston jälkeen, mikä voi täyttää lisää rivejä.' },
  fading: {
    '': 'Häivyttää lukitut ruudut näkyvistä. Ne ovat yhä paikallaan ja näkyvät taas pelin päätyttyä.',
    visibleMs: 'Kauanko ruutu pysyy ennallaan.',
    fadeMs: 'Kauanko häipyminen sen jälkeen kestää.',
  },
  mirror: {
    '': 'Kääntää pinon peilikuvakseen muutaman palan välein.',
    everyPieces: 'Montako palaa lukittuu kääntöjen välillä.',
  },
  'rising-floor': {
    '': 'Työntää alhaalta roskarivin tasaisin välein ja toteaa kuilun täydeksi, jos pino nousee kentän yli.',
    riseEveryMs: 'Aika rivien välillä.',
    holeMoves: 'Todennäköisyys, että aukko vaihtaa saraketta.',
  },
  wind: {
    '': 'Työntää putoavaa palaa sivulle.',
    everyMs: 'Aika työntöjen välillä.',
    blows: 'Mihin suuntaan se työntää.',
  },
};

/** By their English. */
export const phrases: Readonly<Record<string, string>> = {
  Blackout: 'Pimennys',
  Funhouse: 'Hupitalo',
  Landslide: 'Maanvyöry',
  cells: 'ruutua',
  lines: 'riviä',
  rows: 'riviä',
  moves: 'liikettä',
  pieces: 'palaa',
  'pieces/s': 'palaa/s',
  points: 'pistettä',
  'Columns in the field.': 'Kentän sarakkeet.',
  'Rows in the field.': 'Kentän rivit.',
  'Where a turn may kick a piece.': 'Mihin kääntö voi potkaista palan.',
  'A beginner plays 0.5 and an expert 3.': systems.autoplay.pace,
  'Clear 20 lines while the stack fades from sight. Play fast, or play from memory.':
    'Poista 20 riviä pinon häipyessä näkyvistä. Pelaa nopeasti tai muistin varassa.',
  'Two minutes in a gale that keeps turning, while the stack flips over every seven pieces.':
    'Kaksi minuuttia suuntaa vaihtavassa myrskyssä. Pino kääntyy peilikuvakseen seitsemän palan välein.',
  'The floor keeps rising. Clear a row with a bomb in it to blow a hole, and let the rubble fall into chains.':
    'Lattia nousee. Poista rivi, jossa on pommi, niin pinoon räjähtää aukko ja romu putoaa ketjuiksi.',
};
