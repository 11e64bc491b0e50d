/** What the menu says of the modes and of the rulesets that come with the game, by its English. */
export const MODE_PHRASES: Readonly<Record<string, string>> = {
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
  'Each has its own top five': 'Joka tasolla on oma tulostaulunsa',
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
};
