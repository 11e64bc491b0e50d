/** The names and hints of the levels of Pegs that come with the game, by their English. */
export const shippedPegs: Readonly<Record<string, string>> = {
  Smile: 'Hymy',
  'Aim, fire, and watch. Lit pegs go when the ball has gone, and the bucket gives a ball back.':
    'Tähtää, ammu ja katso. Syttyneet tapit poistuvat pallon mentyä, ja sanko antaa pallon takaisin.',
  Rainbow: 'Sateenkaari',
  'A glancing shot rolls along an arch. Here the pegs leave one by one.':
    'Hipaiseva laukaus vierii kaarta pitkin. Täällä tapit poistuvat yksi kerrallaan.',
  Fireworks: 'Ilotulitus',
  'A Ka-Boom peg takes its neighbours with it, and sets off the next.':
    'Ka-Boom-tappi vie naapurinsa mukanaan ja laukaisee seuraavan.',
  Funnel: 'Suppilo',
  'Blocks never light. Bank the ball off them.': 'Palkit eivät syty. Kimmota pallo niistä.',
  Graveyard: 'Hautausmaa',
  'A zombie falls when it is hit, lights what it meets, and wakes the others.':
    'Zombi putoaa osumasta, sytyttää kohtaamansa tapit ja herättää muut.',
  Tightrope: 'Nuorallatanssi',
  'Hit nothing. Every ball has to go, so keep it out of the bucket as well.':
    'Älä osu mihinkään. Jokaisen pallon on mentävä, joten vältä myös sankoa.',
  'Haunted House': 'Kummitustalo',
  'Switch to a spooky ball. It falls through once more from the top.':
    'Vaihda haamupalloon. Se putoaa vielä kerran ylhäältä.',
  Hourglass: 'Tiimalasi',
  'The pink peg turns the board over, once a shot.': 'Pinkki tappi kääntää laudan ylösalaisin, kerran laukausta kohti.',
  Pinwheel: 'Tuulihyrrä',
  'Ride a blade, and the ball sweeps a whole arm.': 'Osu lapaan, niin pallo pyyhkäisee koko sakaran.',
  'Trade Winds': 'Pasaatituuli',
  'The wind blows to the right. The guide bends with it.': 'Tuuli puhaltaa oikealle. Tähtäysviiva taipuu sen mukana.',
  'Powder Keg': 'Ruutitynnyri',
  'There are three charges. Get a spark to each, past the lid.': 'Panoksia on kolme. Vie kipinä jokaiseen kannen ohi.',
  Mandala: 'Mandala',
  'A little of everything.': 'Vähän kaikkea.',
};
