/**
 * A few words under the name of each ruleset here that Solo offers: one without them is only for matches. They are not in its file,
 * or a player's changed copy would keep them.
 */
export const SUBTITLES: Readonly<Partial<Record<string, string>>> = {
  Big: 'Doubled pieces',
  Blackout: 'Fading stack',
  'Deep Focus': 'Stop the fall',
  Funhouse: 'Wind, mirrors',
  'High Tide': 'Rising floor',
  Landslide: 'Bombs, chains',
  'Spin Doctor': 'Only T-spins',
  Weathervane: 'Wild weather',
};
