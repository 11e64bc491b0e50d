import { changeSettings, settings } from '../state/saves';
import { toast } from '../state/notices';
import { texts } from '../texts/texts';
import type { Band, Moment } from './band';

let context: AudioContext | null = null;
let band: Band | null = null;
let hasFailed = false;
let suspension = 0;

/** Stopping the clock in the middle of a wave would click. */
const FADE_MS = 80;
const isWanted = (): boolean => !document.hidden && !settings.peek().muted;

/** Whatever goes wrong with sound ends the sound, and nothing else. */
function giveUp(error: unknown): void {
  if (!hasFailed) console.warn('Cellfall goes on without sound.', error);
  hasFailed = true;
  band = null;
  context?.close().catch(() => undefined);
  context = null;
}

function safely(work: () => void): void {
  try {
    if (!hasFailed) work();
  } catch (error) {
    giveUp(error);
  }
}

function follow(): void {
  band?.tune(settings.peek(), isWanted());
  clearTimeout(suspension);
  // Refused until the browser has seen a gesture that it trusts. The next one asks again.
  if (isWanted() && context?.state !== 'running') context?.resume().catch(() => undefined);
  if (!isWanted()) suspension = window.setTimeout(() => void context?.suspend().catch(() => undefined), FADE_MS);
}

/** Browsers let sound start only inside a gesture. The band is fetched then. */
export function wakeSpeaker(): void {
  safely(() => {
    if (!context && !settings.peek().muted) {
      const made = (context = new AudioContext());
      import('./band')
        .then(({ Band }) => {
          band = new Band(made);
          follow();
        })
        .catch(giveUp);
    }
    follow();
  });
}

export function hear(moment: Moment): void {
  // A clock that stands still would pile up every sound for the moment that it starts.
  if (context?.state === 'running' && isWanted()) safely(() => band?.hear(moment));
}

/** Lets a change of the settings be heard. */
export function playSample(of: 'music' | 'effects'): void {
  if (context?.state === 'running') safely(() => band?.sample(of));
}

export function toggleMute(): void {
  changeSettings({ muted: !settings.peek().muted });
  toast(settings.peek().muted ? texts.sound.isOff : texts.sound.isOn);
  wakeSpeaker();
}

export function watchSpeaker(): void {
  for (const type of ['keydown', 'pointerup']) window.addEventListener(type, wakeSpeaker, { capture: true });
  document.addEventListener('visibilitychange', () => safely(follow));
  settings.subscribe(() => safely(follow));
}
