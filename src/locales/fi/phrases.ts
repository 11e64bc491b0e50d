import { HUD_PHRASES } from './hud-phrases';

/** What the game's systems, modes and files declare, by its English. */
export const phrases = {
  ...HUD_PHRASES,

  // The systems and their parameters, in the Workbench.
  'Keeps shifting the piece while a sideways key is held.': 'Siirtää palaa yhä uudelleen, kun sivunäppäin on pohjassa.',
  'Awards a bonus for a quad or a spin clear that follows another, with no plain clear between.':
    'Antaa bonuksen nelosesta tai spinnistä, joka seuraa toista ilman tavallista poistoa välissä.',
  "The bonus, as a share of the clear's points.": 'Bonus osuutena poiston pisteistä.',
  'Marks the piece as grounded while it rests on the floor or the stack.':
    'Merkitsee palan laskeutuneeksi, kun se lepää pohjalla tai pinon päällä.',
  'Awards a growing bonus while piece after piece clears lines.':
    'Antaa kasvavan bonuksen, kun pala toisensa jälkeen poistaa rivejä.',
  'What each step adds to the bonus.': 'Paljonko bonus kasvaa joka askelella.',
  'Keeps the queue of coming pieces filled, without end.': 'Pitää tulevien palojen jonon täynnä loputtomiin.',
  'How the pieces are dealt.': 'Miten palat arvotaan.',
  'How many the player sees.': 'Montako pelaaja näkee.',
  'Discards a hard drop that was meant for the piece before, or that came from a bouncing switch.':
    'Hylkää pudotuksen, joka oli tarkoitettu edelliselle palalle tai johtui kytkimen värähtelystä.',
  'Awards points for each row that the player drops a piece.':
    'Antaa pisteitä jokaisesta rivistä, jonka verran pelaaja laskee tai pudottaa palaa.',
  'For a row of soft drop.': 'Lasketusta rivistä.',
  'For a row of hard drop.': 'Pudotetusta rivistä.',
  'Counts a fault for each piece that took more shifts and turns than it needed. Tucks and spins are free.':
    'Kirjaa virheen palasta, johon kului turhia siirtoja tai kääntöjä. Ujutukset ja spinnit eivät ole virheitä.',
  'Empties the well when the stack tops out.': 'Tyhjentää kuilun, kun pino yltää kattoon.',
  'Loses the game when the stack tops out.': 'Päättää pelin tappioon, kun pino yltää kattoon.',
  'Feeds in garbage rows from below as those in the well are cleared. Their cells are targets.':
    'Syöttää alhaalta roskarivejä sitä mukaa kuin niitä poistetaan. Niiden ruudut ovat kohteita.',
  'How many there are in all.': 'Montako niitä on kaikkiaan.',
  'How many are in the well at a time.': 'Montako on kuilussa kerrallaan.',
  'Loses the game when a target is touched, and wins it when the whole supply is used.':
    'Päättää pelin tappioon, kun kohteeseen osutaan, ja voittoon, kun kaikki on käytetty.',
  'Wins the game when enough lines are cleared.': 'Päättää pelin voittoon, kun rivejä on poistettu tarpeeksi.',
  'How many it takes.': 'Montako tarvitaan.',
  'Wins the game when the score is reached.': 'Päättää pelin voittoon, kun pistemäärä on saavutettu.',
  'Loses the game when the supply has run out and all has come to rest.':
    'Päättää pelin tappioon, kun kaikki on käytetty ja liike on lakannut.',
  'Ends the game when no target is left.': 'Päättää pelin, kun kohteita ei ole jäljellä.',
  'What that means.': 'Mitä se merkitsee.',
  'Ends the game when the time is up.': 'Päättää pelin, kun aika loppuu.',
  'How long the game lasts.': 'Pelin kesto.',
  'What lasting until then means. A ruleset with a goal to race for is always lost.':
    'Mitä loppuun asti kestäminen merkitsee. Säännöstö, jossa kisataan maaliin, hävitään aina.',
  "Pulls the piece down at the level's speed, and faster while soft drop is held.":
    'Vetää palaa alas tason nopeudella, ja nopeammin, kun sitä lasketaan.',
  'Puts the falling piece aside, and brings back the one that was there. It works once a piece.':
    'Siirtää putoavan palan varastoon ja tuo sieltä edellisen. Toimii kerran palaa kohti.',
  "Applies the player's shifts, turns and drops to the falling piece, in the order pressed.":
    'Tekee pelaajan siirrot, käännöt ja pudotukset painallusjärjestyksessä.',
  'Which ways of dropping work.': 'Mitkä pudotustavat toimivat.',
  'Whether a piece can turn by 180° at once.': 'Voiko pala kääntyä kerralla 180°.',
  'Removes full rows after a lock, and drops the rows above them.':
    'Poistaa täydet rivit lukituksen jälkeen ja pudottaa ylemmät niiden tilalle.',
  'Tops out when a piece locks wholly above the field and clears nothing.':
    'Toteaa kuilun täydeksi, kun pala lukittuu kokonaan kentän ylle eikä poista mitään.',
  'Freezes the piece into the stack after a hard drop, or when it has been grounded for a while.':
    'Lukitsee palan pinoon pudotuksen jälkeen tai kun se on levännyt hetken.',
  'How long a piece may rest.': 'Kauanko pala saa levätä.',
  'How often a move restarts that time.': 'Montako kertaa liike aloittaa ajan alusta.',
  'Tops out when any cell is left above the field after a lock.':
    'Toteaa kuilun täydeksi, kun yksikin ruutu jää lukituksen jälkeen kentän ylle.',
  'Notes the time of each clear and how far the game had come, to compare with the best one.':
    'Kirjaa kunkin poiston ajan ja pelin tilanteen, jotta peliä voi verrata parhaaseen.',
  'The figure that is followed.': 'Seurattava luku.',
  'Awards a bonus for a clear that empties the well.': 'Antaa bonuksen poistosta, joka tyhjentää kuilun.',
  'Colours each new piece by how near the score is to the best one.':
    'Värittää uuden palan sen mukaan, miten lähellä ennätystä pisteet ovat.',
  '0 for no record.': '0, jos ennätystä ei ole.',
  'Puts the stack, the ghost and the falling piece on the draw list.':
    'Lisää pinon, haamun ja putoavan palan piirtolistaan.',
  'Whether to show where the piece will land.': 'Näytetäänkö, mihin pala laskeutuu.',
  'Whether to mark the targets.': 'Merkitäänkö kohteet.',
  'Which of its colours a cell shows.': 'Kumman väreistään ruutu näyttää.',
  'Removes the cells of full rows one after another, in time with an arpeggio, and then drops the rows above.':
    'Poistaa täysien rivien ruudut yksi kerrallaan murtosoinnun tahdissa ja pudottaa sitten ylemmät rivit.',
  'The time from note to note.': 'Aika sävelestä seuraavaan.',
  'Adds up the points for cleared lines, and the bonuses that other systems award.':
    'Laskee yhteen rivien pisteet ja muiden järjestelmien antamat bonukset.',
  'Whether points are multiplied by the level.': 'Kerrotaanko pisteet tasolla.',
  'Brings in the next piece above the field, and tops out if the stack is in its way.':
    'Tuo seuraavan palan kentän ylle ja toteaa kuilun täydeksi, jos pino on tiellä.',
  'The wait after every lock.': 'Odotus jokaisen lukituksen jälkeen.',
  'The further wait after a clear.': 'Lisäodotus poiston jälkeen.',
  'Sets the level, and with it the speed of the fall, from the score or the lines.':
    'Asettaa tason ja sen myötä putoamisnopeuden pisteiden tai rivien mukaan.',
  'The level at the start.': 'Taso alussa.',
  'What raises the level.': 'Mikä nostaa tasoa.',
  'The points or lines that each level takes.': 'Yhteen tasoon tarvittavat pisteet tai rivit.',
  'Recognises T-spins and minis, and awards what they are worth beyond a plain clear.':
    'Tunnistaa T-spinnit ja minit ja antaa niistä tavallisen poiston ylittävät pisteet.',
  'Deals a fixed number of pieces and no more, and counts them off as they lock.':
    'Jakaa tietyn määrän paloja ja laskee, montako on jäljellä.',
  'Whether the first one starts in the hold.': 'Onko ensimmäinen aluksi varastossa.',
  'Counts pieces and clears by kind, for the result.': 'Laskee palat ja poistot lajeittain tulosta varten.',
  'Counts each piece that locks side by side with a target. A corner is no touch.':
    'Laskee palat, jotka lukittuvat kohteen kylkeen. Kulma ei ole kosketus.',
  'Plays by pressing keys, one at a time, at a steady pace. It never holds, tucks or spins.':
    'Pelaa painamalla näppäimiä yksi kerrallaan tasaiseen tahtiin. Ei käytä varastoa, ujutuksia eikä spinnejä.',
  'A beginner plays 0.5 and an expert 3.': 'Aloittelijan tahti on 0,5 ja taiturin 3.',
  'Puts a bomb in some pieces. When its row clears, it blows a hole in the rows above and below.':
    'Panee joihinkin paloihin pommin. Kun sen rivi poistuu, se räjäyttää aukon ylä- ja alapuolelleen.',
  'The chance that a piece has one.': 'Todennäköisyys, että palassa on pommi.',
  'How far the blast reaches.': 'Miten kauas räjähdys ulottuu.',
  'After a clear, lets each loose group of cells fall until it lands, which can fill more rows.':
    'Antaa irrallisten ruuturyhmien pudota poiston jälkeen, mikä voi täyttää lisää rivejä.',
  'Fades locked cells from view. They are still there, and show again when the game ends.':
    'Häivyttää lukitut ruudut näkyvistä. Ne ovat yhä paikallaan ja näkyvät taas pelin päätyttyä.',
  'How long a cell stays as it is.': 'Kauanko ruutu pysyy ennallaan.',
  'How long it then takes to vanish.': 'Kauanko häipyminen sen jälkeen kestää.',
  'Flips the stack from left to right every few pieces, as the next one appears.':
    'Kääntää pinon peilikuvakseen muutaman palan välein.',
  'How many lock between flips.': 'Montako palaa lukittuu kääntöjen välillä.',
  'Pushes a garbage row in from below on a timer, and tops out if that lifts the stack above the field.':
    'Työntää alhaalta roskarivin tasaisin välein ja toteaa kuilun täydeksi, jos pino nousee kentän yli.',
  'The time between rows.': 'Aika rivien välillä.',
  'The chance that the hole is in a new column.': 'Todennäköisyys, että aukko vaihtaa saraketta.',
  'Pushes the falling piece sideways.': 'Työntää putoavaa palaa sivulle.',
  'The time between pushes.': 'Aika työntöjen välillä.',
  'Which way it pushes.': 'Mihin suuntaan se työntää.',
  'Moves a bucket to and fro along the bottom. A ball that falls in is given back.':
    'Liikuttaa sankoa pohjalla edestakaisin. Siihen pudonneen pallon saa takaisin.',
  'From rim to rim.': 'Reunasta reunaan.',
  'The time from side to side.': 'Aika laidalta toiselle.',
  'Aims, switches between the kinds of ball, and fires when the last shot is over.':
    'Tähtää, vaihtaa pallon lajia ja ampuu, kun edellinen laukaus on ohi.',
  'Whether a kind of ball that has run out can be loaded.': 'Voiko loppuneen pallolajin ladata.',
  'How fast a ball leaves.': 'Pallon lähtönopeus.',
  'Turns the board upside down when a confusion peg is hit, at most once a shot.':
    'Kääntää laudan ylösalaisin osumasta hämmennystappiin, enintään kerran laukausta kohti.',
  'Removes each ball that has fallen out at the bottom.': 'Poistaa pallot, jotka ovat pudonneet pohjasta ulos.',
  'Removes the lit pegs one by one to an arpeggio, when the shot is over or a ball is stuck.':
    'Poistaa syttyneet tapit yksi kerrallaan murtosoinnun tahdissa, kun laukaus on ohi tai pallo jumissa.',
  'Fades all lit pegs away at once, when the shot is over or a ball is stuck.':
    'Häivyttää syttyneet tapit yhtä aikaa, kun laukaus on ohi tai pallo jumissa.',
  'How long it takes.': 'Kauanko se kestää.',
  'Explodes a Ka-Boom peg that is hit. It takes the pegs near it, throws balls, and sets off others.':
    'Räjäyttää Ka-Boom-tapin osumasta. Räjähdys vie läheiset tapit, sinkoaa pallot ja laukaisee muita.',
  'How far the blast goes.': 'Miten kauas räjähdys ulottuu.',
  'What it adds to the speed of a ball.': 'Paljonko se lisää pallon nopeutta.',
  'The wait between the links of a chain.': 'Viive ketjun räjähdysten välillä.',
  'Lights each peg that a ball hits. It stays in place.': 'Sytyttää tapin, johon pallo osuu. Tappi pysyy paikallaan.',
  'Awards points for each peg as it leaves the board.': 'Antaa pisteitä jokaisesta laudalta poistuvasta tapista.',
  'For one peg.': 'Yhdestä tapista.',
  'Puts the board, the balls and the cannon with its guide on the draw list.':
    'Lisää laudan, pallot ja tykin tähtäysviivoineen piirtolistaan.',
  'How much of the flight the guide shows.': 'Miten pitkälle tähtäysviiva näyttää lennon.',
  'Moves the balls and the bucket, a step every 8 ms, and tells what the balls meet.':
    'Liikuttaa palloja ja sankoa 8 ms:n askelin ja kertoo, mihin pallot osuvat.',
  'The pull downwards.': 'Veto alaspäin.',
  'The push to the right.': 'Työntö oikealle.',
  'The share of its speed that a new ball keeps in a bounce.':
    'Osuus nopeudesta, jonka uusi pallo säilyttää kimmotessaan.',
  'Ends the shot when its last ball has gone, and counts the balls that are left.':
    'Päättää laukauksen viimeisen pallon mentyä ja laskee jäljellä olevat pallot.',
  'Brings a spooky ball back at the top, above where it left, as a grey one.':
    'Palauttaa haamupallon harmaana ylös sille kohdalle, josta se poistui.',
  'Frees a ball that stays in one place or gets no lower: first the lit pegs go, then it is kicked, and at last it dissolves.':
    'Vapauttaa paikalleen jääneen pallon: ensin poistuvat syttyneet tapit, sitten palloa potkaistaan ja lopulta se haihtuu.',
  'How long a ball may stay in one place.': 'Kauanko pallo saa pysyä paikallaan.',
  'After this, every ball dissolves.': 'Tämän jälkeen kaikki pallot haihtuvat.',
  'Turns a zombie peg that is hit into a falling ball. It counts as cleared when it has left the board.':
    'Muuttaa zombitapin osumasta putoavaksi palloksi. Se on poistettu, kun se on pudonnut laudalta.',
  'Turns the piece on the frame after a press. A press while there is no piece is lost.':
    'Kääntää palan painallusta seuraavalla kuvalla. Painallus katoaa, jos palaa ei ole.',
  'Shifts on a press, 16 frames later, and then every 6. A blocked shift keeps a full charge for the next piece.':
    'Siirtää painalluksesta, 16 kuvan päästä ja sitten 6 kuvan välein. Estynyt siirto jättää täyden latauksen seuraavalle palalle.',
  'Drops the piece a row every so many frames, or every 2 under soft drop. When that is blocked, it locks.':
    'Pudottaa palaa rivin muutaman kuvan välein, laskettaessa 2 kuvan välein. Kun se ei onnistu, pala lukittuu.',
  'Wipes full rows from the middle outwards, in five steps that take 17 to 20 frames.':
    'Pyyhkii täydet rivit keskeltä ulospäin viidellä askelella, joihin kuluu 17–20 kuvaa.',
  'Brings in the next piece 10 to 18 frames after a lock, later the higher that was. One that locks on the stack tops out.':
    'Tuo seuraavan palan 10–18 kuvaa lukituksen jälkeen, sitä myöhemmin mitä ylempänä se oli. Pinon päälle limittäin lukittuva pala täyttää kuilun.',
  'Raises the level every 10 lines. From a higher start, the first rise takes up to 140.':
    'Nostaa tasoa 10 rivin välein. Korkeammalta aloitettaessa ensimmäiseen nousuun tarvitaan jopa 140.',
  'Pays 40, 100, 300 or 1,200 for a clear, times one more than the level after it, and adds any bonuses.':
    'Antaa poistosta 40, 100, 300 tai 1 200 pistettä kerrottuna poiston jälkeisellä tasolla, johon lisätään yksi, sekä bonukset.',
  'Shows the share of lines that were cleared by quads.': 'Näyttää, mikä osuus riveistä on poistettu nelosina.',
  'Counts the pieces since the last I.': 'Laskee palat edellisen I:n jälkeen.',
  'Shifts on a press, and from 14 frames later on every frame. A key charges between pieces too.':
    'Siirtää painalluksesta ja 14 kuvan jälkeen joka kuvalla. Näppäin latautuu myös palojen välissä.',
  'Pulls the piece down by up to 20 rows a frame. Soft drop is a row a frame, and locks it on the ground.':
    'Vetää palaa alas jopa 20 riviä kuvassa. Lasku on rivi kuvassa ja lukitsee laskeutuneen palan.',
  'Has the piece lock when it has rested for 30 frames. Only falling a row starts that time anew.':
    'Lukitsee palan, kun se on levännyt 30 kuvaa. Vain rivin putoaminen aloittaa ajan alusta.',
  'Brings in the next piece inside the field after a wait, and tops out if the stack is in its way.':
    'Tuo seuraavan palan kentän sisään odotuksen jälkeen ja toteaa kuilun täydeksi, jos pino on tiellä.',
  'From level 251, lets a new piece fall before it can be moved. At level 500 it comes in on the stack.':
    'Tasolta 251 alkaen uusi pala putoaa ennen kuin sitä voi siirtää. Tasolla 500 se ilmestyy pinon päälle.',
  'Adds a level for each piece and each line. Only a clear passes a hundred, and 999 wins the game.':
    'Lisää tason joka palasta ja rivistä. Vain poisto ylittää satasen, ja 999 voittaa pelin.',
  'Pays for a clear by the level, the rows of soft drop, the combo and an empty well, and adds any bonuses.':
    'Antaa poistosta pisteitä tason, laskettujen rivien, kombon ja tyhjän kuilun mukaan sekä lisää bonukset.',
  'Grades the score from 9 up to S9. GM takes enough points in time at levels 300, 500 and 999.':
    'Antaa pisteistä arvon 9:stä S9:ään. GM vaatii riittävät pisteet ajoissa tasoilla 300, 500 ja 999.',
  'Times each hundred levels, for the result.': 'Mittaa jokaisen sadan tason ajan tulosta varten.',
  'Takes the ghost away from a level on.': 'Poistaa haamun tietystä tasosta alkaen.',
  'A turn that does not fit tries four nearby places.': 'Jos kääntö ei mahdu, kokeillaan neljää lähipaikkaa.',
  'As srs, but the I kicks alike to the left and to the right.':
    'Kuten srs, mutta I potkaisee samoin vasemmalle ja oikealle.',
  'Pieces come flat side up, and never kick.': 'Palat tulevat tasainen puoli ylöspäin eivätkä potkaise.',
  'Pieces come flat side up, and kick one step right or left. The I never kicks.':
    'Palat tulevat tasainen puoli ylöspäin ja potkaisevat askelen oikealle tai vasemmalle. I ei potkaise.',
  'Every piece is as likely as any other, whatever came before.':
    'Joka pala on yhtä todennäköinen edellisistä riippumatta.',
  'One of each piece, shuffled.': 'Yksi kutakin palaa sekoitettuna.',
  'Rolls once more after a repeat.': 'Arpoo kerran uudelleen, jos pala toistuisi.',
  'Rolls up to four times for a piece that is not among the last four. No S, Z or O comes first.':
    'Arpoo enintään neljästi palaa, joka ei ole neljän viimeisen joukossa. S, Z tai O ei tule ensimmäisenä.',
  'Its frames a second.': 'Sen kuvat sekunnissa.',
  'The first level without it.': 'Ensimmäinen taso ilman sitä.',
  Mods: 'Muunnelmat',
  Goals: 'Tavoitteet',
  Core: 'Ydin',
  'The seven': 'Tutut seitsemän',
  Pentominoes: 'Pentominot',
  Small: 'Pienet',
  frames: 'kuvaa',
  cells: 'ruutua',
  lines: 'riviä',
  rows: 'riviä',
  moves: 'liikettä',
  pieces: 'palaa',
  'pieces/s': 'palaa/s',
  points: 'pistettä',
  'Columns in the field.': 'Kentän sarakkeet.',
  'Rows in the field.': 'Kentän rivit.',
  'How pieces turn.': 'Miten palat kääntyvät.',
  'a clear no longer saves you at the top: the new piece is tried against the stack before the rows go':
    'poisto ei enää pelasta katonrajassa: uutta palaa sovitetaan pinoon ennen kuin rivit poistuvat',
  'a clear no longer saves you at the top: the stack is measured before the rows go':
    'poisto ei enää pelasta katonrajassa: pino mitataan ennen kuin rivit poistuvat',
  'a clear no longer saves you at the top: the piece is judged before the rows go':
    'poisto ei enää pelasta katonrajassa: pala arvioidaan ennen kuin rivit poistuvat',
  'points come a tick late, and a clear that ends the game earns none':
    'pisteet tulevat askelen myöhässä, eikä pelin päättävästä poistosta saa mitään',
  'it looks for a spin only after the rows have gone, and misses most':
    'se etsii spinniä vasta rivien poistuttua eikä huomaa useimpia',
  'The time that each line of charge buys.': 'Aika, jonka yksi ladattu rivi antaa.',
  'The bonus is this times the rows squared.': 'Bonus on tämä kertaa rivien määrän neliö.',
  'Turns clears into lines of attack, by a table.': 'Muuttaa poistot hyökkäysriveiksi taulukon mukaan.',
  'What each clear is worth.': 'Minkä arvoinen kukin poisto on.',
  'When attacks begin to grow.': 'Milloin hyökkäykset alkavat kasvaa.',
  'How much they then grow in a second.': 'Paljonko ne sen jälkeen kasvavat sekunnissa.',
  'Spends an attack on the garbage that is coming in, oldest first, and sends the rest.':
    'Kumoaa hyökkäyksellä tulossa olevaa roskaa vanhimmasta alkaen ja lähettää loput.',
  'Shows a ball that nears the last peg close up, and slowly. The game’s own time is the same.':
    'Näyttää viimeistä tappia lähestyvän pallon läheltä ja hidastettuna. Pelin oma aika ei muutu.',
  'Loses the game when its player leaves an online match.': 'Häviää pelin, kun pelaaja poistuu verkko-ottelusta.',
  'Without this, all of an attack is sent.': 'Ilman tätä koko hyökkäys lähetetään.',
  "Takes an opponent's attacks, and lets them in as garbage when a piece locks.":
    'Ottaa vastaan vastustajan hyökkäykset ja päästää ne roskana kuiluun, kun pala lukittuu.',
  'How long an attack is on its way.': 'Kauanko hyökkäys on matkalla.',
  'Whether a piece that clears keeps garbage out.': 'Pitääkö rivejä poistava pala roskan poissa.',
  'The most that enter at one lock.': 'Enimmäismäärä yhtä lukitusta kohti.',
  'The chance that an attack draws a new hole.': 'Todennäköisyys, että hyökkäykselle arvotaan uusi aukko.',
  'Whether garbage that a clear lets in also enters if that clear takes time.':
    'Nouseeko poiston sisään päästämä roska myös silloin, kun poisto vie aikaa.',
  'Whether pushing a cell out of the top of the well tops out.':
    'Täyttyykö kuilu, kun ruutu työntyy ulos sen yläpäästä.',
  'Whether a plain perfect clear gets the line that a quad or a spin gets for removing garbage.':
    'Saako pelkkä täysi tyhjennys lisärivin, jonka nelonen tai spin saa roskan poistamisesta.',
  'Whether cells above the field come down after a clear. Otherwise they are lost.':
    'Laskeutuvatko kentän yllä olevat ruudut poiston jälkeen. Muuten ne katoavat.',
  'The same, for each further line of it.': 'Sama sen jokaiselle seuraavalle riville.',
  'With all, any piece that is wedged by a turn makes a mini.':
    'Arvolla all mikä tahansa kiertämällä kiilattu pala tekee minin.',

  // The modes, and the rulesets that come with the game.
  Classic: 'Klassinen',
  'The plain game': 'Peruspeli',
  'Fill rows to clear them. More rows at once score more, and the score sets the speed. Keep the stack below the top.':
    'Täytä rivejä, niin ne poistuvat. Useampi rivi kerralla tuo enemmän pisteitä, ja pisteet määräävät vauhdin. Pidä pino katon alla.',
  Marathon: 'Maraton',
  Endless: 'Loputon',
  'Last as long as you can, a level faster every 10 lines. Quads, T-spins and combos score the most.':
    'Kestä niin pitkään kuin pystyt. Taso nousee 10 rivin välein. Neloset, T-spinnit ja kombot tuovat eniten pisteitä.',
  Sprint: 'Sprintti',
  '40 lines': '40 riviä',
  'Clear 40 lines as fast as you can. Every 10 lines you see the gap to your best.':
    'Poista 40 riviä mahdollisimman nopeasti. Näet eron ennätykseesi 10 rivin välein.',
  Ultra: 'Ultra',
  'Two minutes': '2 minuuttia',
  'Score all you can in two minutes. Chain quads and T-spins back to back for half as much again.':
    'Kerää kahdessa minuutissa mahdollisimman paljon pisteitä. Peräkkäisistä nelosista ja T-spinneistä saat puolitoistakertaiset pisteet.',
  Dig: 'Kaivaus',
  '18 rows down': '18 riviä alas',
  'Dig through 18 rows of grey garbage as fast as you can. Each row has one hole.':
    'Kaivaudu 18 harmaan roskarivin läpi mahdollisimman nopeasti. Joka rivissä on yksi aukko.',
  Versus: 'Ottelu',
  'Clears send garbage to your opponent. The last one standing wins.':
    'Poistot lähettävät roskaa vastustajalle. Viimeisenä pystyssä pysyvä voittaa.',
  Zen: 'Zen',
  'No pressure': 'Ei kiirettä',
  'No end, no speed-up and no ranking. If the stack tops out, the well empties and you play on.':
    'Ei loppua, kiihtyvää vauhtia eikä sijoituksia. Jos pino yltää kattoon, kuilu tyhjenee ja peli jatkuu.',
  Retro: 'Retro',
  '8-bit rules': '8-bittinen',
  'No kicks, hold, ghost or hard drop, and a piece locks as it lands. A quad pays 30 times a single. Keys repeat at the mode’s own slow pace.':
    'Ei potkuja, varastoa, haamua eikä pudotusta, ja pala lukittuu laskeutuessaan. Nelonen on 30 yksittäisen rivin arvoinen. Näppäimet toistavat pelin omaan hitaaseen tahtiin.',
  Master: 'Mestari',
  'Earn a grade': 'Ansaitse arvo',
  'Reach level 999 and earn a grade. From 500, pieces land at once: hold a turn as one comes in, and slide it into place. Soft drop locks. Keys repeat at the mode’s own pace.':
    'Pääse tasolle 999 ja ansaitse arvo. Tasolta 500 palat laskeutuvat heti: pidä kääntö pohjassa palan tullessa ja liu’uta se paikalleen. Lasku lukitsee. Näppäimet toistavat pelin omaan tahtiin.',
  'Starting level': 'Aloitustaso',
  'Each has its own top five': 'Kullakin on oma tulostaulunsa',
  Dropping: 'Pudotustapa',
  Both: 'Molemmat',
  'Hard only': 'Pudotus',
  'Soft only': 'Lasku',
  'Hard and soft drop': 'Pudotus ja lasku',
  'Hard drop only': 'Vain pudotus',
  'Soft drop only': 'Vain lasku',
  'Next piece': 'Seuraava pala',
  On: 'Päällä',
  Off: 'Pois',
  'preview on': 'seuraava näkyy',
  'preview off': 'seuraava ei näy',
  'Puts each seat in the team that it has asked for.': 'Sijoittaa jokaisen paikan pyytämäänsä joukkueeseen.',
  'Aims each seat at a rival who is still in.': 'Tähtää jokaisen paikan vastustajaan, joka on yhä mukana.',
  'Which rival that is.': 'Kuka vastustajista se on.',
  'Weakens what a seat with a handicap sends, and strengthens what it is sent.':
    'Heikentää tasoitusta antavan hyökkäyksiä ja vahvistaa häneen osuvia.',
  'What each step of it weighs.': 'Yhden askelen paino.',
  'Takes each attack to the seat that its sender aims at. Two that meet on the way cancel.':
    'Vie hyökkäyksen lähettäjän kohteelle. Matkalla kohtaavat kumoavat toisensa.',
  'Takes each item to the seat that its sender aims at.': 'Vie esineen lähettäjän kohteelle.',
  'Ends the round when one team is left, or when a board meets its goal. Of those that meet it together, the highest score wins.':
    'Päättää erän, kun yksi joukkue on jäljellä tai joku pääsee maaliin. Yhtä aikaa päässeistä voittaa eniten pisteitä saanut.',
  'Counts the rounds. The match goes to the first team that has won enough, or else to the last that has not forfeited.':
    'Laskee erät. Ottelun vie ensimmäinen tarpeeksi voittanut joukkue tai viimeinen, joka ei ole luovuttanut.',
  'An attack takes the hill, and all aim at its king. Whoever has held it long enough wins.':
    'Hyökkäys valtaa kukkulan, ja kaikki tähtäävät sen kuninkaaseen. Tarpeeksi kauan hallinnut voittaa.',
  'The time on the hill that wins.': 'Voittoon tarvittava aika kukkulalla.',
  'Adds lines to each attack on a board whose stack is low.':
    'Lisää rivejä hyökkäykseen, jonka kohteen pino on matala.',
  'How many it adds.': 'Montako se lisää.',
  'Lets the player choose a target in a match.': 'Antaa pelaajan valita kohteensa ottelussa.',
  'Takes the items that other boards have sent, for the systems that read them.':
    'Ottaa vastaan muiden lähettämät esineet niitä lukeville järjestelmille.',
  'Puts an item in one cell of every few pieces. When its row clears, the item goes to your target.':
    'Panee esineen muutaman palan välein yhteen ruutuun. Kun sen rivi poistuu, esine lähtee kohteellesi.',
  'How often one comes.': 'Kuinka usein esine tulee.',
  'How long it works.': 'Kuinka kauan se vaikuttaa.',
  'Plays the items that come, after a warning: flips left and right, hides the queue or shakes the stack.':
    'Toteuttaa saapuvat esineet varoituksen jälkeen: vaihtaa vasemman ja oikean, piilottaa jonon tai ravistaa pinoa.',
  'How long the warning lasts.': 'Kuinka kauan varoitus kestää.',
  'Whether cells that touch at a corner hold together.': 'Kuuluvatko kulmittain koskettavat ruudut yhteen.',
  Mischief: 'Kujeet',
  'King of the Hill': 'Kukkulan kuningas',
  'Clear a row with a white cell, and your target’s keys flip, their queue hides or their stack shakes.':
    'Poista rivi, jossa on valkoinen ruutu, niin kohteesi näppäimet kääntyvät, jono katoaa tai pino tärisee.',
  'An attack takes the hill, and all aim at its king. Hold it for 45 seconds to win the round.':
    'Hyökkäys valtaa kukkulan, ja kaikki tähtäävät sen kuninkaaseen. Pidä sitä 45 sekuntia, niin voitat erän.',
  'Deep Focus': 'Syvä fokus',
  'Clears charge the meter. Spend it to stop the fall: rows then sink to the floor and glow, and the more you bank, the more each is worth.':
    'Poistot lataavat mittaria. Käytä se, niin putoaminen pysähtyy: rivit vajoavat pohjalle hehkumaan, ja mitä enemmän niitä keräät, sitä arvokkaampi kukin on.',
  'Spin Doctor': 'Spinnaaja',
  'Clear 12 lines by T-spins as fast as you can. Any other clear brings a row of garbage. Press B for a T, at the same price.':
    'Poista 12 riviä T-spinneillä mahdollisimman nopeasti. Muu poisto tuo roskarivin. B tuo T:n samaan hintaan.',
  'High Tide': 'Nousuvesi',
  'Last as long as you can. The floor rises faster with every wave, and a quad or a T-spin washes two rows away.':
    'Kestä niin pitkään kuin pystyt. Lattia nousee joka aallolla nopeammin, ja nelonen tai T-spin huuhtoo pois kaksi riviä.',
  Weathervane: 'Tuuliviiri',
  'Three minutes, and new weather every 30 seconds: a gale, bombs, mirrors, fog, and at last a gold rush.':
    'Kolme minuuttia, ja sää vaihtuu 30 sekunnin välein: myrsky, pommit, peilit, sumu ja lopuksi kultaryntäys.',
  Blackout: 'Pimennys',
  Funhouse: 'Hupitalo',
  Landslide: 'Maanvyöry',
  'Clear 20 lines while the stack fades from sight. Play fast, or play from memory.':
    'Poista 20 riviä pinon häipyessä näkyvistä. Pelaa nopeasti tai muistin varassa.',
  'Two minutes in a gale that keeps turning, while the stack flips over every seven pieces.':
    'Kaksi minuuttia suuntaa vaihtavassa myrskyssä. Pino kääntyy peilikuvakseen seitsemän palan välein.',
  'The floor keeps rising. Clear a row with a bomb in it to blow a hole, and let the rubble fall into chains.':
    'Lattia nousee. Poista rivi, jossa on pommi, niin pinoon räjähtää aukko ja romu putoaa ketjuiksi.',

  // Subtitles of rulesets, recipes for rules, and what the bot finds wrong with a move.
  'from level {0}': 'tasolta {0}',
  'Fading stack': 'Pino häipyy',
  'Stop the fall': 'Aika seis',
  'Wind, mirrors': 'Tuuli ja peilit',
  'Rising floor': 'Lattia nousee',
  'Bombs, chains': 'Pommit, ketjut',
  'Only T-spins': 'Vain T-spinnit',
  'Wild weather': 'Sää vaihtuu',
  'From scratch': 'Alusta asti',
  'Garbage comes': 'Roskaa tulee',
  'A way to lose': 'Tapa hävitä',
  'Count, and win': 'Laske ja voita',
  'A power on a key': 'Voima näppäimeen',
  'Faster and faster': 'Yhä nopeammin',
  'loses the game': 'häviää pelin',
  'misses a win': 'jättää voiton käyttämättä',
  'earns less than it could': 'tuottaa vähemmän kuin voisi',
  'leads to a top-out': 'johtaa kuilun täyttymiseen',
  'covers a hole': 'jättää alleen kolon',
  'blocks the well': 'tukkii kaivon',
  'buries a hole deeper': 'hautaa kolon syvemmälle',
  'breaks the back-to-back chain': 'katkaisee peräkkäisten poistojen ketjun',
  'spends rows on a small clear': 'kuluttaa rivejä pieneen poistoon',
  'digs out fewer rows in the next pieces': 'kaivaa seuraavilla paloilla esiin vähemmän rivejä',
  'leaves a row that could be cleared': 'jättää poistamatta valmiin rivin',
  'builds needlessly high': 'nostaa pinoa turhaan',
  'leaves the stack uneven': 'jättää pinon epätasaiseksi',
  'leaves the next pieces no good place': 'ei jätä seuraaville paloille hyvää paikkaa',
  'misses a {0}': 'jättää tekemättä poiston ”{0}”',
  'spoils a {0} a few pieces on': 'pilaa pian tulevan poiston ”{0}”',

  // The names and hints of the levels.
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

  // Likewise of Pegs.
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

  // Other wells.
  'Two Steps': 'Kaksi askelta',
  'Four of a colour that touch go. What then falls may make four more: that is a chain.':
    'Neljä samanväristä, jotka koskevat toisiaan, poistuu. Putoavista voi tulla uudet neljä: se on ketju.',
  'Tall Order': 'Korkealle',
  'Build up on the left, so that one colour can reach across.': 'Rakenna vasemmalle, jotta yksi väri yltää yli.',
  Staircase: 'Portaat',
  'Each column carries the colour of the next. Add the missing step before you set it off.':
    'Jokaisen sarakkeen päällä on seuraavan väri. Lisää puuttuva porras ennen kuin laukaiset.',
  Rubble: 'Rauniot',
  'Grey cells go only with a group that they touch.':
    'Harmaat ruudut poistuvat vain sen ryhmän mukana, jota ne koskevat.',
  'Long Fuse': 'Pitkä sytytyslanka',
  'Find where the chain would break, and mend that first.': 'Etsi, missä ketju katkeaisi, ja korjaa se ensin.',
  'Lets each cell fall by itself, a row at a time, and slide off the others as sand does.':
    'Antaa jokaisen ruudun pudota itsekseen rivi kerrallaan ja valua muiden yli kuin hiekka.',
  'The time that a row takes.': 'Yhteen riviin kuluva aika.',
  'Whether a cell that is blocked slides down to the side.': 'Valuuko pysähtynyt ruutu sivulle.',
  'Whether the next piece waits until all is still.': 'Odottaako seuraava pala, kunnes kaikki on paikallaan.',
  'Removes each band of one colour that reaches from wall to wall. One that soon follows makes a chain.':
    'Poistaa yksiväriset juovat, jotka yltävät seinästä seinään. Pian seuraava juova tekee ketjun.',
  'How soon it must follow.': 'Kuinka pian sen pitää seurata.',
  'Gives each cell a shade of its own, which it keeps as it moves.':
    'Antaa jokaiselle ruudulle oman sävyn, joka kulkee sen mukana.',
  'How much darker the darkest is.': 'Kuinka paljon tummempi tummin on.',
  'Once all is still, removes each group of one colour, with the garbage that touches it. What falls may make a chain.':
    'Kun kaikki on paikallaan, poistaa yksiväriset ryhmät ja niitä koskevan roskan. Putoavista voi tulla ketju.',
  'The fewest that make a group.': 'Pienin määrä, joka tekee ryhmän.',
  'How long a group shines before it goes.': 'Kauanko ryhmä hehkuu ennen poistumistaan.',
  'Tops out when all is still, and the column that pieces come in by is full.':
    'Pino yltää kattoon, kun kaikki on paikallaan ja palojen tulosarake on täynnä.',
  'Shows each piece in the colour of its player, also once it is part of the stack.':
    'Näyttää jokaisen palan pelaajansa värissä, myös pinossa.',
  'Wins the game when a chain of enough steps has run its course.':
    'Päättää pelin voittoon, kun riittävän pitkä ketju on kulkenut loppuun.',
  'Turns the points of a chain into cells of garbage. What is left over counts towards the next.':
    'Muuttaa ketjun pisteet roskaruuduiksi. Ylijäämä lasketaan seuraavaan.',
  'What a cell takes.': 'Yhden ruudun hinta.',
  "Takes an opponent's attacks, and lets them fall from above as single cells, once a piece and its chain are done.":
    'Ottaa vastaan vastustajan hyökkäykset ja pudottaa ne ylhäältä yksittäisinä ruutuina, kun pala ja sen ketju ovat ohi.',
  'A piece that has no room steps back from what is in its way.': 'Pala, jolla ei ole tilaa, väistää estettä.',
  'For large pieces: a turn that does not fit moves sideways or up, by as much as half of the piece.':
    'Suurille paloille: kääntö, joka ei mahdu, siirtyy sivulle tai ylös enintään puolen palan verran.',
  'How far a shift takes it.': 'Kuinka pitkälle siirto vie sen.',
  'How many rows it falls in the time of one.': 'Montako riviä se putoaa yhden ajassa.',
  'How many share the well.': 'Moniko pelaa samassa kuilussa.',
  Colors: 'Värit',
  'On the clock': 'Kelloa vastaan',
  'Old school': 'Vanha koulukunta',
  'Other wells': 'Muut kuilut',
  More: 'Muut',
  Twists: 'Erikoiset',
  Yours: 'Omat',
  'Co-op': 'Yhteispeli',
  '2 to 4 players': '2–4 pelaajaa',
  Players: 'Pelaajat',
  '{0} players': '{0} pelaajaa',
  'Fill one wide well together, for one score. Each has their own piece, queue and hold, and pieces block each other.':
    'Täyttäkää yhdessä yhtä leveää kuilua yhteisin pistein. Kullakin on oma pala, jono ja varasto, ja palat ovat toistensa tiellä.',
  Sand: 'Hiekka',
  'Pieces crumble': 'Palat murenevat',
  'Each piece crumbles as it lands. Join the two walls with one colour, and that band goes. What then falls may make another.':
    'Pala murenee laskeutuessaan. Yhdistä seinät yhdellä värillä, niin juova poistuu. Valuvasta hiekasta voi tulla uusi.',
  Pairs: 'Parit',
  'Colour chains': 'Väriketjut',
  'Four of one colour that touch go, and what falls may make a chain, which scores far more. Keep the third column free.':
    'Neljä samanväristä, jotka koskevat toisiaan, poistuu. Putoavista voi tulla ketju, josta saa paljon enemmän. Pidä kolmas sarake vapaana.',
  Big: 'Iso',
  'Doubled pieces': 'Tuplapalat',
  'Every piece is twice as wide and twice as high, and still moves a square at a time. Keep to the even columns, or pay for it.':
    'Jokainen pala on kaksi kertaa leveämpi ja korkeampi mutta liikkuu yhä ruudun kerrallaan. Pysy parillisissa sarakkeissa tai maksa siitä.',
  'Into the Slot': 'Koloon',
  'Stand the T up beside the roof, lower it with soft drop, and turn it under.':
    'Nosta T pystyyn katon viereen, laske se alas ja käännä se katon alle.',
  'Add a Roof': 'Katto päälle',
  'Hang the first piece over one corner of the slot. Then spin the T in from the other side.':
    'Ripusta ensimmäinen pala kolon toisen kulman ylle. Kierrä sitten T sisään toiselta puolelta.',
  'Make the Slot': 'Tee kolo',
  'Two pieces must shape the slot, and roof it. Leave a gap of three over a gap of one.':
    'Kahden palan on muotoiltava kolo ja katettava se. Jätä yhden levyisen aukon päälle kolmen levyinen.',
  'Three at Once': 'Kolme kerralla',
  'Build an overhang two squares above the slot. Slide the T under it, and turn it down.':
    'Rakenna uloke kaksi ruutua kolon yläpuolelle. Liu’uta T sen alle ja käännä se alas.',
  TKI: 'TKI',
  'An opener with a T-spin double in the first bag. The T waits in the hold until its slot is built.':
    'Avaus, jossa on T-spinnitupla jo ensimmäisessä pussissa. T odottaa varastossa, kunnes sen kolo on valmis.',
  'DT Cannon': 'DT-kanuuna',
  'The first bag of an opener that ends in a double and a triple. Keep the third column open.':
    'Tuplaan ja triplaan päättyvän avauksen ensimmäinen pussi. Pidä kolmas sarake auki.',
  'Fire the Cannon': 'Laukaise kanuuna',
  'Turn the first T in twice, down to the double. That opens the triple for the second.':
    'Käännä ensimmäistä T:tä kahdesti, alas tuplaan asti. Se avaa triplan toiselle.',
  'Grace System': 'Grace-avaus',
  'Fill a box of six by four as you like, and keep the T in the hold. The square that is left is an easy perfect clear.':
    'Täytä kuusi kertaa neljä ruutua vapaasti ja pidä T varastossa. Jäljelle jäävä neliö on helppo tyhjentää.',
  'Perfect Clear Opener': 'Tyhjennysavaus',
  'A box on one side, and steps on the other. Keep the I in the hold.':
    'Toiselle puolelle laatikko, toiselle portaat. Pidä I varastossa.',
  'Two Rows': 'Kaksi riviä',
  'Three pieces fill the gap exactly. Look at them all before you drop the first.':
    'Kolme palaa täyttää aukon tarkalleen. Katso ne kaikki ennen kuin pudotat ensimmäisen.',
  'Finish the Opener': 'Viimeistele avaus',
  'Four pieces empty the well. An upright I on the left often helps.':
    'Neljä palaa tyhjentää kuilun. Pysty I vasemmalla auttaa usein.',
  'First Perfect Clear': 'Ensimmäinen tyhjennys',
  'Ten pieces from an empty well. Build an opener that you know, and stay within four rows.':
    'Kymmenen palaa tyhjästä kuilusta. Rakenna tuttu avaus ja pysy neljässä rivissä.',
  'Four Wide': 'Neljän leveä',
  'Every piece clears one row, and leaves three cells. Keep those where the next piece can fit.':
    'Joka pala poistaa rivin ja jättää kolme ruutua. Pidä ne niin, että seuraava pala sopii.',
  'Wins the game when a clear empties the well.': 'Voittaa pelin, kun poisto tyhjentää kuilun.',
  'Wins the game at one kind of clear, such as a T-spin double.':
    'Voittaa pelin tietynlaisesta poistosta, kuten T-spinnituplasta.',
  'How many go at once.': 'Montako poistuu kerralla.',
  'The spin that it takes.': 'Vaadittu spinni.',
  'Wins the game when enough pieces in a row clear lines, and loses it when such a run is broken.':
    'Voittaa pelin, kun tarpeeksi moni pala peräkkäin poistaa rivejä, ja häviää sen, jos putki katkeaa.',
  'Wins the game when a shape or its mirror image is built, and loses it when a piece lands outside both.':
    'Voittaa pelin, kun muoto tai sen peilikuva on valmis, ja häviää sen, jos pala jää kummankin ulkopuolelle.',
  'A letter takes that piece, and an X any.': 'Kirjain vaatii oman palansa, X:ään käy mikä vain.',
  'Shows the shape that is to be built, as faint tiles with a dot.':
    'Näyttää rakennettavan muodon himmeinä ruutuina, joissa on piste.',
  'Which side shows while both can be built.': 'Kumpi puoli näkyy, kun kummankin voi vielä rakentaa.',
  'A board to start on': 'Aloituslauta',
  'Walls that refill': 'Täyttyvät seinät',
  'A course of stages': 'Monivaiheinen rata',
  'Keep the best': 'Pidä paras',
};
