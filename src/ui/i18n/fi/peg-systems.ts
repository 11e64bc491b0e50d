/** As the table of the falling-block game's systems. */
export const pegSystems: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  bucket: {
    '': 'Liikuttaa sankoa pohjalla edestakaisin. Siihen pudonneen pallon saa takaisin.',
    bucketWidth: 'Reunasta reunaan.',
    crossingMs: 'Aika laidalta toiselle.',
  },
  cannon: {
    '': 'Tähtää, vaihtaa pallon lajia ja ampuu, kun edellinen laukaus on ohi.',
    muzzleSpeed: 'Pallon lähtönopeus.',
  },
  confusion: { '': 'Kääntää laudan ylösalaisin osumasta hämmennystappiin, enintään kerran laukausta kohti.' },
  drain: { '': 'Poistaa pallot, jotka ovat pudonneet pohjasta ulos.' },
  'fade-in-turn': {
    '': 'Poistaa syttyneet tapit yksi kerrallaan murtosoinnun tahdissa, kun laukaus on ohi tai pallo jumissa.',
    noteMs: 'Aika sävelestä seuraavaan.',
  },
  'fade-together': {
    '': 'Häivyttää syttyneet tapit yhtä aikaa, kun laukaus on ohi tai pallo jumissa.',
    fadeMs: 'Kauanko se kestää.',
  },
  'ka-boom': {
    '': 'Räjäyttää Ka-Boom-tapin osumasta. Räjähdys vie läheiset tapit, sinkoaa pallot ja laukaisee muita.',
    reach: 'Miten kauas räjähdys ulottuu.',
    throwSpeed: 'Paljonko se lisää pallon nopeutta.',
    fuseMs: 'Viive ketjun räjähdysten välillä.',
  },
  light: { '': 'Sytyttää tapin, johon pallo osuu. Tappi pysyy paikallaan.' },
  'peg-points': { '': 'Antaa pisteitä jokaisesta laudalta poistuvasta tapista.', pegPoints: 'Yhdestä tapista.' },
  'peg-render': {
    '': 'Lisää laudan, pallot ja tykin tähtäysviivoineen piirtolistaan.',
    guideMs: 'Miten pitkälle tähtäysviiva näyttää lennon.',
  },
  physics: {
    '': 'Liikuttaa palloja ja sankoa 8 ms:n askelin ja kertoo, mihin pallot osuvat.',
    gravity: 'Veto alaspäin.',
    wind: 'Työntö oikealle.',
    elasticity: 'Osuus nopeudesta, jonka uusi pallo säilyttää kimmotessaan.',
  },
  shot: { '': 'Päättää laukauksen viimeisen pallon mentyä ja laskee jäljellä olevat pallot.' },
  spooky: { '': 'Palauttaa haamupallon harmaana ylös sille kohdalle, josta se poistui.' },
  unstick: {
    '': 'Vapauttaa paikalleen jääneen pallon: ensin poistuvat syttyneet tapit, sitten palloa potkaistaan ja lopulta se haihtuu.',
    stuckMs: 'Kauanko pallo saa pysyä paikallaan.',
    longestShotMs: 'Tämän jälkeen kaikki pallot haihtuvat.',
  },
  zombie: { '': 'Muuttaa zombitapin osumasta putoavaksi palloksi. Se on poistettu, kun se on pudonnut laudalta.' },
};
