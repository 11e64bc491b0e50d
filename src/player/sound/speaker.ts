import type { ReadonlySignal } from '@preact/signals';
import type { GameAudio, HeardFrame, SoundPack, SoundSettings } from './game-audio';

/** Stopping the clock in the middle of a wave would click. */
const FADE_MS = 80;

/** Keeps an audio context running while sound is wanted. Whatever goes wrong in it ends the sound, and nothing else. */
export class Speaker {
  pack?: SoundPack;
  private readonly settings: ReadonlySignal<SoundSettings>;
  private context: AudioContext | null = null;
  private audio: GameAudio | null = null;
  private hasEnded = false;
  private suspension = 0;

  /** A key or a tap on `target` wakes it. It plays until `ending` is aborted. */
  constructor(target: EventTarget, settings: ReadonlySignal<SoundSettings>, ending?: AbortSignal) {
    this.settings = settings;
    const follow = (): void => this.safely(() => this.follow());
    for (const type of ['keydown', 'pointerup'])
      target.addEventListener(type, () => this.wake(), { capture: true, signal: ending });
    document.addEventListener('visibilitychange', follow, { signal: ending });
    settings.subscribe(follow);
    ending?.addEventListener('abort', () => this.end());
  }

  /** Browsers let sound start only inside a gesture. The instruments are fetched then. */
  wake(): void {
    this.safely(() => {
      if (!this.context && !this.settings.peek().muted) {
        const context = (this.context = new AudioContext());
        import('./game-audio')
          .then(({ GameAudio }) => {
            if (this.hasEnded) return;
            this.audio = new GameAudio(context);
            this.follow();
          })
          .catch((error: unknown) => this.giveUp(error));
      }
      this.follow();
    });
  }

  hear(frame: HeardFrame): void {
    // A clock that stands still would pile up every sound for the moment that it starts.
    if (this.context?.state === 'running' && this.isWanted) this.safely(() => this.audio?.hear(frame, this.pack));
  }

  /** Lets a change of the settings be heard. */
  playSample(of: 'music' | 'effects'): void {
    if (this.context?.state === 'running') this.safely(() => this.audio?.sample(of));
  }

  private get isWanted(): boolean {
    return !document.hidden && !this.settings.peek().muted;
  }

  private follow(): void {
    const { context, isWanted } = this;
    if (!context) return;
    this.audio?.tune(this.settings.peek(), isWanted);
    clearTimeout(this.suspension);
    // Refused until the browser has seen a gesture that it trusts. The next one asks again.
    if (isWanted && context.state !== 'running') context.resume().catch(() => undefined);
    if (!isWanted) this.suspension = window.setTimeout(() => void context.suspend().catch(() => undefined), FADE_MS);
  }

  private safely(work: () => void): void {
    try {
      if (!this.hasEnded) work();
    } catch (error) {
      this.giveUp(error);
    }
  }

  private giveUp(error: unknown): void {
    if (!this.hasEnded) console.warn('Cellfall goes on without sound.', error);
    this.end();
  }

  private end(): void {
    this.hasEnded = true;
    clearTimeout(this.suspension);
    this.context?.close().catch(() => undefined);
    this.context = this.audio = null;
  }
}
