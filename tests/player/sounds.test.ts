import { expect, test } from 'vitest';
import { watchUiEvents } from '../../src/player/loop/ui-events';
import { Melody } from '../../src/player/sound/melody';
import { blipsOf } from '../../src/player/sound/sounds';
import { cuesOf } from '../support/cues';
import { scene, start, tap } from '../support/play';

/** Plays some pieces, and returns the notes of each, as `name@ms` from its lock. */
function tuneOf(options, ...pieces) {
  const game = start(options);
  const [melody, events] = [new Melody(), []];
  game.listen((event) => events.push({ ...event, timeMs: game.world.clock.timeMs }));
  return pieces.map((keys) => {
    tap(game, ...keys, 'hard-drop');
    while (!game.view().active) game.advance(1);
    const notes = melody.notesOf(cuesOf(game, events.splice(0)));
    return notes
      .map(({ note, timeMs }) => `${note.name}@${Math.round((timeMs - notes[0].timeMs) / 10) * 10}`)
      .join(' ');
  });
}

test.each(['classic', 'zen'])('in %s a lock plays the next note, and a combo raises the arpeggio', (mode) => {
  const options = { mode, queue: 'IIOO', board: Array(2).fill('XXX....XXX') };
  expect(tuneOf(options, [], [], [], [])).toEqual(['C4@0 C4@0 E4@90 G4@180', 'D4@0 D4@0 F4@90 A4@180', 'E4@0', 'F4@0']);
});

test.each(['classic', 'zen'])('in %s a quad plays a longer arpeggio', (mode) => {
  const [tune] = tuneOf({ mode, queue: 'I', board: Array(4).fill('XXXXX.XXXX') }, ['rotate-cw']);
  expect(tune).toBe('C4@0 C4@0 E4@90 G4@180 C5@270 E5@360 G5@450 C6@540 E6@630 G6@720');
});

test('each thing that happens has its sound', () => {
  const game = start({
    mode: 'marathon',
    rules: { levelEvery: 1 },
    ...scene('T', 0, ['.@........', '@@@.......', '.XXXXXXXXX']),
  });
  const uiEvents = watchUiEvents({ game, countdownLeftMs: 0 }, 150);
  const heard = (...keys) => (
    tap(game, ...keys),
    cuesOf(game, [...game.events.splice(0), ...uiEvents()]).flatMap(({ sound }) => sound ?? [])
  );
  expect(heard('rotate-cw', 'hard-drop')).toEqual(['chirp', 'slam', 'thud', 'whirl', 'shimmer', 'chime', 'fanfare']);
  expect(heard('hold', 'left', 'right')).toEqual(['swap', 'tick', 'tick']);
  const rest = Array.from({ length: 20 }, () => heard('hard-drop')).flat();
  expect(rest.filter((cue) => cue !== 'slam' && cue !== 'thud')).toEqual(['alarm', 'defeat']);
});

test("a cue's notes are played in turn, and what fires twice in a frame sounds once", () => {
  const cue = { notes: 'A3 A4', sound: 'tick' };
  expect(blipsOf([cue, cue]).map(({ fromHertz, after }) => [fromHertz, after])).toEqual([
    [1250, undefined],
    [220, 0],
    [440, 0.09],
  ]);
});
