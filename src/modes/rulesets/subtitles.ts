import type { Words } from '../../engine/presentation/words';

/** A few words under the name of each ruleset here. They are not in its file, or a player's changed copy would keep them. */
export const SUBTITLES: Readonly<Partial<Record<string, Words>>> = {
  Blackout: { en: 'Fading stack', fi: 'Pino häipyy' },
  'Deep Focus': { en: 'Stop the fall', fi: 'Aika seis' },
  Funhouse: { en: 'Wind, mirrors', fi: 'Tuuli ja peilit' },
  'High Tide': { en: 'Rising floor', fi: 'Lattia nousee' },
  Landslide: { en: 'Bombs, chains', fi: 'Pommit, ketjut' },
  'Spin Doctor': { en: 'Only T-spins', fi: 'Vain T-spinnit' },
  Weathervane: { en: 'Wild weather', fi: 'Sää vaihtuu' },
};
