import { note } from '../../audio/note';
import { Scale } from '../../audio/scale';
import {
  BallBounced,
  BallCaught,
  BallDissolved,
  BallReturned,
  BoardTurned,
  CannonClicked,
  PegExploded,
  PegLit,
  PegRemoved,
  ShotFired,
  ZombieWoke,
} from '../../components/pegs/events';
import { eventsOf } from '../../engine/event';
import { CUES } from './cues';
import type { GameSounds } from './game-audio';

/** The arpeggio climbs this many notes, and then starts again a degree higher. */
const RUN = 8;

const SOUNDS = [
  [ShotFired, CUES.drop],
  [CannonClicked, CUES.turn],
  [BallBounced, CUES.move],
  [PegLit, CUES.lock],
  [ZombieWoke, CUES.danger.slice(0, 1)],
  [PegExploded, CUES.blast],
  [BoardTurned, CUES.spin],
  [BallReturned, CUES.hold],
  [BallDissolved, CUES.hold],
  [BallCaught, CUES.level],
] as const;

/** What Pegs sounds like. Each shot climbs the scale afresh. */
export function createPegSounds(): GameSounds {
  const newScale = (): Scale => new Scale(note('C4'), 'major', 3);
  let scale = newScale();
  return {
    blipsOf: (events) =>
      SOUNDS.flatMap(([type, blips]) => (events.some(({ name }) => name === type.name) ? blips : [])),
    notesOf: (events) =>
      events.flatMap((event) => {
        if (event.name === ShotFired.name) scale = newScale();
        const places = eventsOf([event], PegRemoved).flatMap((removed) => removed.note ?? []);
        const notes =
          event.name === PegLit.name
            ? [scale.next()]
            : places.flatMap((place) => scale.arpeggio((place % RUN) + 1, Math.floor(place / RUN)).slice(-1));
        return notes.map((each) => ({ note: each, timeMs: event.timeMs }));
      }),
  };
}
