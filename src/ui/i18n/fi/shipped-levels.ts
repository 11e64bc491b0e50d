/** The names and hints of the levels that come with the game, by their English. */
export const levelPhrases: Readonly<Record<string, string>> = {
  'First Line': 'Ensimmäinen rivi',
  'Move the piece over the gap and drop it. A full row clears, and its targets go with it.':
    'Siirrä pala aukon kohdalle ja pudota se. Täysi rivi poistuu ja vie kohteet mukanaan.',
  'About Turn': 'Täyskäännös',
  'Each piece fits one way up. Turn it before it lands.':
    'Kumpikin pala sopii vain yhdessä asennossa. Käännä se ennen kuin se laskeutuu.',
  'Save It for Later': 'Säästä myöhemmäksi',
  'Four lines at once score the most. Put the long piece in the hold until the well is ready.':
    'Neljä riviä kerralla tuo eniten pisteitä. Pidä pitkä pala varastossa, kunnes kuilu on valmis.',
  'Keep Off': 'Älä koske',
  'Use every piece, and let none lock against a target. Corners may meet.':
    'Käytä kaikki palat niin, ettei yksikään lukitu kohteen kylkeen. Kulmat saavat osua.',
  'Under the Eaves': 'Räystään alle',
  'Soft-drop the piece, and slide it under the roof before it locks.':
    'Laske pala alas ja liu’uta se katon alle ennen kuin se lukittuu.',
  Topsoil: 'Pintamaa',
  'Dig down. Keep the next hole uncovered.': 'Kaivaudu alas. Älä peitä seuraavaa aukkoa.',
  'Clean Sweep': 'Puhdas pöytä',
  'Three pieces, and no square to spare. The hold changes their order.':
    'Kolme palaa eikä yhtään ylimääräistä ruutua. Varastolla vaihdat niiden järjestystä.',
  'The Twist': 'Kiepautus',
  'Stand the T up, soft-drop it into the slot, and turn it once more. That is a T-spin.':
    'Käännä T pystyyn, laske se koloon ja käännä vielä kerran. Se on T-spin.',
  'Raise the Roof': 'Katto päälle',
  'A T-spin needs an overhang. Build one first, and then spin for 1,200 points.':
    'T-spin tarvitsee lipan. Rakenna se ensin ja kiepauta sitten 1 200 pistettä.',
  Minefield: 'Miinakenttä',
  'There is room between the mines, and clearing lines makes more.':
    'Miinojen välissä on tilaa, ja rivejä poistamalla saat lisää.',
  Snakes: 'Käärmeet',
  'S and Z can spin too. Stand the S up, lower it onto the left ledge of its slot, and turn it again. The Z is its mirror image.':
    'S ja Z kiepahtavat myös. Käännä S pystyyn, laske se kolon vasemmalle reunalle ja käännä uudelleen. Z menee peilikuvana.',
  'Chain Letter': 'Ketjukirje',
  'Clear a line with piece after piece. Each step of the combo pays more.':
    'Poista rivi pala toisensa jälkeen. Kombon jokainen askel tuo enemmän.',
  Rockfall: 'Kivivyöry',
  'Here loose cells fall after a clear. Open the lid, and let them do the rest.':
    'Täällä irralliset ruudut putoavat poiston jälkeen. Avaa kansi ja anna niiden hoitaa loput.',
  'Perfect Fit': 'Täydellinen istuvuus',
  'Four pieces fill this hole exactly. Find the order, and the well is empty.':
    'Neljä palaa täyttää aukon täsmälleen. Keksi järjestys, niin kuilu tyhjenee.',
  Crosswind: 'Sivutuuli',
  'The wind pushes every piece. Aim late, and drop at once.':
    'Tuuli työntää jokaista palaa. Tähtää viime hetkellä ja pudota heti.',
  'Triple Twist': 'Kolmoiskiepautus',
  'Slide the T flat under the hook, and turn it. The kick takes it three rows down.':
    'Liu’uta T lappeellaan koukun alle ja käännä. Potku vie sen kolmen rivin koloon.',
  'Back to Back': 'Peräkkäin',
  'A spin and then a quad, with no plain clear between, pay half as much again.':
    'Spin ja heti perään nelonen ilman tavallista poistoa välissä tuovat puolitoistakertaiset pisteet.',
  'Eye of the Needle': 'Neulansilmä',
  'Only the middle is safe. Thread each piece through, and build low.':
    'Vain keskusta on turvallinen. Pujota jokainen pala läpi ja rakenna matalaksi.',
  Bedrock: 'Peruskallio',
  'Ten rows down, with few pieces to waste.': 'Kymmenen riviä alas, eikä paloja ole tuhlattavaksi.',
};
