import { track } from '../../audio/track';
import { FASTEST_LEVEL } from '../../rules/gravity-table';

// Sixteen bars for thumb and fingers. The chords are open, and stay under middle C's octave for the most part, so that
// any note of C major sounds well on top.

const THUMB = track(`
  C3*2 G2*2 | A2*2 E2*2 | F2*2 C3*2 | G2*2 - B2 |
  C3*2 E3*2 | A2*2 G2*2 | F2*2 G2*2 | C3*4 |
  A2*2 E3*2 | F2*2 C3*2 | C3*2 G2*2 | E2*2 - G2 |
  F2*2 A2*2 | D3*2 A2*2 | G2*2 D3*2 | G2*2 A2 B2
`);

const FINGERS = track(`
  -/ G3/ D4/ E4 G3/ D4 | -/ E3/ B3/ C4 E3/ G3 | -/ A3/ C4/ G4 A3/ E4 | -/ D3/ A3/ D4 G3/ - |
  -/ G3/ D4/ E4 G3/ C4 | -/ E3/ C4/ E4 B3/ G3 | -/ A3/ E4 -/ G3/ D4 | -/ G3/ D4/ E4/ C4*2 |
  - C4/ B3/ - G3/ A3/ | - E4/ C4/ - A3/ G3/ | - E4/ D4/ - G3/ C4/ | - B3/ G3/ D4 - |
  -/ C4/ G3/ A3 C4/ E4 | -/ A3/ E4/ F4 E4/ C4 | -/ G3/ C4/ D4 A3/ C4 | -/ G3/ B3/ D4/ -*2
`);

export const ACCOMPANIMENT = [THUMB, FINGERS];

export const tempoOf = (level: number): number => 72 + 4 * Math.min(Math.max(level, 0), FASTEST_LEVEL);
