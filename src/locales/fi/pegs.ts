import type { pegs as english } from '../en/pegs';
import { counted, formatNumber } from '../format';
import { within } from './levels';

export const pegs: typeof english = {
  shattered: 'Pirstottu pino',
  goals: {
    standard: () => 'Poista kaikki tapit.',
    'time-attack': (goal) => `Poista kaikki tapit ${within(goal)}.`,
    'beat-the-score': (goal) => `Kerää ${counted(goal.score, 'piste', 'pistettä')} ${within(goal)}.`,
    dodge: (goal) => `Käytä kaikki pallot ${within(goal)} osumatta tappeihin.`,
  },
  supply: (grey, spooky) =>
    `Sinulla on ${counted(grey + spooky, 'pallo', 'palloa')}${spooky > 0 ? `, joista ${counted(spooky, 'haamupallo', 'haamupalloa')}` : ''}.`,
  obstacles: { 'no-pegs': 'Siinä ei ole tappeja.', 'no-balls': 'Siinä ei ole palloja.' },
  unreachable: (most) => `Pistetavoitteeseen ei voi yltää: tapeista saa ${counted(most, 'pisteen', 'pistettä')}.`,
  lacks: (system) => `Sen järjestelmistä puuttuu ”${system}”.`,
  misplaced: {
    overlap: 'Osia on päällekkäin. Editori näyttää ne.',
    'off-board': 'Jokin osa on laudan ulkopuolella.',
    'cannon-lane': 'Jokin osa on tykin kaistalla.',
    'bucket-lane': 'Jokin osa on sangon kaistalla.',
  },
  editor: {
    canvas: 'Lauta. Liiku nuolilla ja käytä työkalua välilyönnillä.',
    tools: { place: 'Lisää', select: 'Valitse', erase: 'Pyyhi' },
    kind: 'Laji',
    kinds: {
      blue: { name: 'Sininen tappi', does: 'Syttyy osumasta.' },
      orange: { name: 'Oranssi tappi', does: 'Syttyy osumasta.' },
      zombie: { name: 'Zombi', does: 'Putoaa ja herättää muut.' },
      'ka-boom': { name: 'Ka-Boom', does: 'Vie läheiset tapit mukanaan.' },
      confusion: { name: 'Hämmennys', does: 'Kääntää laudan ylösalaisin.' },
      block: { name: 'Palkki', does: 'Kimmottaa pallon eikä syty.' },
    },
    sizes: { radius: 'Säde', width: 'Pituus', height: 'Paksuus', angle: 'Kulma' },
    snap: 'Kohdista ruudukkoon',
    keys: 'Liiku nuolilla ja käytä työkalua välilyönnillä. Nollan viereiset näppäimet muuttavat kokoa, pilkku ja piste kiertävät, ja Delete poistaa.',
    ammo: { grey: 'Harmaat pallot', spooky: 'Haamupallot' },
    removal: 'Syttyneet tapit poistuvat',
    removals: { together: 'Yhtä aikaa', 'in-turn': 'Vuorotellen' },
    refusals: {
      overlap: () => 'Se menisi toisen osan päälle.',
      'off-board': () => 'Se menisi laudan ulkopuolelle.',
      'cannon-lane': () => 'Tuo on tykin kaista.',
      'bucket-lane': () => 'Tuo on sangon kaista.',
      'too-many': (most) => `Kentässä voi olla enintään ${formatNumber(most)} osaa.`,
    },
  },
};
