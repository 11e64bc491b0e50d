// Bundled into a blank page by audio.spec.ts. Until the last part, it uses the audio engine with no game at all.
import { guitar } from '../../src/audio/guitar';
import { connectLimiter } from '../../src/audio/limiter';
import { hertzOf, noteOf } from '../../src/audio/note';
import { Scale } from '../../src/audio/scale';
import { sine } from '../../src/audio/sine';
import { track, trackOf } from '../../src/audio/track';
import { TrackPlayer } from '../../src/audio/track-player';
import { SOUNDS } from '../../src/player/sound/sounds';

const broken = {
  connect() {
    throw new Error('No such node');
  },
};

async function render(instrument: string, seconds: number, play: (player: TrackPlayer) => void, rate = 48_000) {
  const context = new OfflineAudioContext(1, seconds * rate, rate);
  const player = new TrackPlayer(connectLimiter(context.destination));
  player.instrument = { guitar, sine, broken }[instrument];
  play(player);
  return (await context.startRendering()).getChannelData(0);
}

const peakOf = (samples: Float32Array) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The strength of one frequency, through a Hann window. */
function strengthAt(samples: Float32Array, hertz: number, rate: number) {
  let [real, imaginary] = [0, 0];
  for (let at = 0; at < samples.length; at++) {
    const value = samples[at] * Math.sin((Math.PI * at) / samples.length) ** 2;
    real += value * Math.cos((2 * Math.PI * hertz * at) / rate);
    imaginary += value * Math.sin((2 * Math.PI * hertz * at) / rate);
  }
  return Math.hypot(real, imaginary);
}

/** The period is the first lag at which the sound nearly repeats, which finds the octave without being told it. */
function pitchOf(samples: Float32Array, rate: number) {
  const likeness = (lag: number) =>
    samples.subarray(0, 2000).reduce((sum, value, at) => sum + value * samples[at + lag], 0);
  let lag = 1;
  while (likeness(lag) > 0) lag++;
  for (const enough = likeness(0) * 0.8; likeness(lag) < enough || likeness(lag + 1) > likeness(lag);) lag++;
  let [low, high] = [rate / (lag + 1), rate / (lag - 1)];
  while (high / low > 1.0001) {
    const [a, b] = [low + (high - low) / 3, high - (high - low) / 3];
    if (strengthAt(samples, a, rate) < strengthAt(samples, b, rate)) low = a;
    else high = b;
  }
  return low;
}

window.lab = {
  /** How far each note from C3 to C6 is from its pitch. */
  async cents(instrument: string, rate: number) {
    const notes = Array.from({ length: 37 }, (_, index) => noteOf(48 + index));
    const samples = await render(
      instrument,
      38,
      (player) => notes.map((note, index) => player.play(trackOf([note], 1), { at: index + 1 })),
      rate,
    );
    return notes.map((note, index) => {
      const heard = pitchOf(samples.subarray((index + 1.05) * rate, (index + 1.25) * rate), rate);
      return 1200 * Math.log2(heard / hertzOf(note));
    });
  },

  /** For notes that are due at these times, how late each is in ms, and the loudest sample of each last half second of rest. */
  async timing(instrument: string) {
    const due = [1, 2.5, 3.75, 5.75];
    const samples = await render(instrument, 9, (player) =>
      player.play(track('C3 -*2 G4/ -*2 C6*2 -*2 E4*4 -*2'), { at: 1 }),
    );
    const before = (seconds: number) => samples.subarray((seconds - 0.5) * 48_000, (seconds - 0.01) * 48_000);
    return {
      lateMs: due.map(
        (at) => samples.subarray((at - 0.1) * 48_000).findIndex((sample) => Math.abs(sample) > 0.005) / 48 - 100,
      ),
      rests: [...due, 8.75].map((at) => peakOf(before(at))),
    };
  },

  async peakOfTen(instrument: string) {
    const chord = (player: TrackPlayer) =>
      new Scale(noteOf(48)).arpeggio(10).map((note) => player.play(trackOf([note], 2), { at: 0.5, level: 1 }));
    return peakOf(await render(instrument, 2, chord));
  },

  async cues() {
    const measure = async ([name, blips]) => {
      const samples = await render('sine', 3, (player) => player.playBlips(blips, 0.5));
      const loud = samples.map((sample) => (Math.abs(sample) > 0.01 ? sample : 0));
      const crossings = samples.filter((sample, at) => loud[at] > 0 && !(loud[at - 1] > 0)).length;
      const ms = (loud.findLastIndex(Boolean) - loud.findIndex(Boolean)) / 48;
      return { name, peak: peakOf(samples), ms, hertz: (crossings / ms) * 1000 };
    };
    return Promise.all(Object.entries(SOUNDS).map(measure));
  },
};
