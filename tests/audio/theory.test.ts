import { expect, test } from 'vitest';
import { Loop } from '../../src/audio/loop';
import { hertzOf, note, noteOf } from '../../src/audio/note';
import { Scale } from '../../src/audio/scale';
import { Beat, rest, track } from '../../src/audio/track';
import { ACCOMPANIMENT } from '../../src/player/sound/game-audio';

const named = (notes) => notes.map(({ name }) => name).join(' ');

test('notes go by name and by MIDI number', () => {
  expect(['C4', 'A4', 'F#3', 'Bb5', 'Cb4', 'C-1'].map((name) => note(name).midi)).toEqual([60, 69, 54, 82, 59, 0]);
  expect([noteOf(61).name, hertzOf(note('A3'))]).toEqual(['C#4', 220]);
  expect(() => note('H2')).toThrow('must be like C4, F#3 or Bb5; got "H2"');
  expect(() => noteOf(128)).toThrow('from 0 to 127');
});

test.each([
  [new Scale(), 'C4 D4 E4 F4 G4 A4 B4 C5 C4', 'C4 E4 G4 C5 E5'],
  [new Scale(note('A3'), 'minor'), 'A3 B3 C4 D4 E4 F4 G4 A4 A3', 'A3 C4 E4 A4 C5'],
  [new Scale(note('F#3'), 'pentatonic'), 'F#3 G#3 A#3 C#4 D#4 F#4 F#3 G#3 A#3', 'F#3 A#3 C#4 F#4 A#4'],
])('scale %# gives its next notes and its arpeggio', (scale, notes, arpeggio) => {
  expect([named(Array.from({ length: 9 }, () => scale.next())), named(scale.arpeggio(5))]).toEqual([notes, arpeggio]);
});

test('an arpeggio starts on any degree, and has any length', () => {
  expect(named(new Scale().arpeggio(4, 1))).toBe('D4 F4 A4 D5');
  expect(new Set(new Scale().arpeggio(500).map(({ name }) => name[0]))).toEqual(new Set('CEG'));
});

test('a track is read with its beats and rests', () => {
  expect(track('C4 E4/ | -*2 G4*4')).toEqual([
    { note: note('C4'), beats: Beat.One },
    { note: note('E4'), beats: Beat.Half },
    rest(Beat.Two),
    { note: note('G4'), beats: Beat.Four },
  ]);
  expect(() => track('C4*3')).toThrow('got "C4*3"');
});

test('a loop keeps its voices together through a change of tempo and a gap', () => {
  const played: string[] = [];
  const player = { now: 0, play: ([step], { at }) => played.push(`${step.note.name}@${at}`) };
  const loop = new Loop(player as never, [track('C3*2'), track('E4 G4')]);
  for (; player.now < 3; player.now += 0.125) loop.fill({ bpm: player.now < 2 ? 60 : 120 });
  player.now = 10;
  loop.fill({ bpm: 120 });
  expect(played.join(' ')).toBe('C3@0 E4@0 G4@1 C3@2 E4@2 G4@2.5 C3@3 E4@3 G4@10');
});

test("the accompaniment's voices are both sixteen bars long", () => {
  expect(ACCOMPANIMENT.map((voice) => voice.reduce((sum, { beats }) => sum + beats, 0))).toEqual([64, 64]);
});
