import type { JSX } from 'preact';
import { usualKindOf } from '../../geometry/shapes';
import { CellArt } from '../../player/hud/cell-art';
import { PALETTES } from '../../player/looks/palette';

export const SKYLINE = [
  'I......................................J',
  'I......................................J',
  'IL...................................TJJ',
  'IL..S...............................TTOO',
  'JLL.SS.............................Z.TOO',
  'JJJT.S..OO......................L.ZZSSLL',
  'OOTTTZZ.OOJ.......T.........SSLLL.ZSS.IL',
  'OOIIIIZZ..JJJ.ZZ.TTT..IIII.SSOO.JJJ...IL',
];

/** A dim stack along the bottom of the page. */
export function Skyline(): JSX.Element {
  return (
    <CellArt class="skyline" rows={SKYLINE} lookOf={(letter) => ({ color: PALETTES.standard[usualKindOf(letter)] })} />
  );
}
