import { expect, test } from 'vitest';
import { watchUiEvents } from '../../src/player/loop/ui-events';
import { blockCuesOf } from '../../src/player/sound/block-sounds';
import { uiCuesOf } from '../../src/player/sound/cues';
import { Melody } from '../../src/player/sound/melody';
import { scene, start, tap } from '../support/play';

/** Plays some pieces, and returns the notes of each, as `name@ms` from its lock. */
function tuneOf(options, ...pieces) {
  const game = start(options);
  const [melody, events] = [new Melody(), []];
  game.listen((event) => events.push({ ...event, timeMs: game.world.clock.timeMs }));
  return pieces.map((keys) => {
    tap(game, ...keys, 'hard-drop');
    while (!game.view().active) game.advance(1);
    const notes = melody.notesOf(events.splice(0));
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

test('each thing that happens has its cue, once', () => {
  const game = start({
    mode: 'marathon',
    rules: { levelEvery: 1 },
    ...scene('T', 0, ['.@........', '@@@.......', '.XXXXXXXXX']),
  });
  const uiEvents = watchUiEvents({ game, countdownLeftMs: 0 }, 150);
  const heard = (...keys) => (tap(game, ...keys), [...blockCuesOf(game.events.splice(0)), ...uiCuesOf(uiEvents())]);
  expect(heard('rotate-cw', 'hard-drop')).toEqual(['turn', 'drop', 'lock', 'spin', 'clear', 'level', 'record']);
  expect(heard('hold', 'left', 'right')).toEqual(['move', 'hold']);
  const rest = Array.from({ length: 20 }, () => heard('hard-drop')).flat();
  expect(rest.filter((cue) => cue !== 'drop' && cue !== 'lock')).toEqual(['danger', 'lost']);
});
