import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { render } from 'preact';
import fontUrl from '@fontsource-variable/oxanium/files/oxanium-latin-wght-normal.woff2?inline';
import { refusal } from '../../engine/params';
import type { Command } from '../../formats/settings/bindings';
import type { Settings } from '../../formats/settings/settings';
import { playerEnglish, type PlayerTexts } from '../../locales/en/player';
import { numberFormatsOf } from '../../locales/number-formats';
import type { BlockGame, Game } from '../../runtime/blocks/block-game';
import type { Match } from '../../runtime/match/create-match';
import type { PlayerHost } from '../host';
import { Devices } from '../input/devices';
import { InputLabels } from '../input/input-labels';
import { isShortcut } from '../input/keyboard';
import type { GameLoop } from '../loop/game-loop';
import { Speaker } from '../sound/speaker';
import css from './embed.css?inline';
import { EmbeddedPlayer } from './embedded-player';
import { readMountOptions, type MediaOptions, type MountOptions } from './mount-options';
import type { Showing } from './showing';

/** Adds an element whose styles neither reach the page nor come from it. It goes when `ending` is aborted. */
function addShadow(parent: HTMLElement, ending: AbortSignal): ShadowRoot {
  const element = parent.appendChild(document.createElement('cellfall-player'));
  const root = element.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  // A rem is the page's to set, even in here.
  sheet.replaceSync(css.replace(/([\d.]+)rem\b/g, (_, rems: string) => `${Number(rems) * 16}px`));
  root.adoptedStyleSheets = [sheet];

  // A font can only be the document's, so it has a name that no page would use.
  const font = new FontFace('Cellfall Oxanium', `url(${fontUrl})`, { weight: '200 800' });
  document.fonts.add(font);
  ending.addEventListener('abort', () => {
    document.fonts.delete(font);
    element.remove();
  });
  return root;
}

export interface MountedPlayer {
  /** The game in play: in a match the first player's, and for a level of Pegs a game of Pegs. A restart brings another. */
  readonly game: Game;
  /** If it shows one. */
  readonly match?: Match;
  readonly restart: () => void;
  /** Takes away all that `mount` added. */
  readonly dispose: () => void;
}

const TRANSLATIONS = import.meta.glob<PlayerTexts>(['../../locales/*/player.ts', '!**/en/*'], { import: 'player' });

async function createHost(
  element: HTMLElement,
  settings: Signal<Settings>,
  media: MediaOptions,
  ending: AbortSignal,
): Promise<PlayerHost> {
  const hasMedia = Object.values(media).some((source) => source !== undefined);
  const { pack, ...worn } = hasMedia ? await (await import('./mount-media')).readMedia(media, ending) : {};
  const { language, palette, pieceColors, patterns, effects } = settings.peek();
  const format = numberFormatsOf(language);
  const texts = language === 'en' ? playerEnglish : await TRANSLATIONS[`../../locales/${language}/player.ts`]();
  const devices = new Devices(element, settings, () => !element.matches(':focus-within'), ending);
  const isHighContrast = matchMedia('(prefers-contrast: more)').matches;
  return {
    texts,
    format,
    devices,
    appearance: signal({ palette, pieceColors, hasPatterns: patterns, isHighContrast, effects, ...worn }),
    labels: new InputLabels(devices, texts, ending),
    speaker: Object.assign(new Speaker(element, settings, ending), { pack }),
  };
}

/** Puts a playable game in an element. It starts when that is clicked or given the focus, and has the keys only then. */
export async function mount(element: HTMLElement, options: MountOptions = {}): Promise<MountedPlayer> {
  if (!(element instanceof HTMLElement)) throw refusal("mount's first argument", 'an element of the page', element);
  const { subject, ...read } = await readMountOptions(options);
  const hasFocus = (): boolean => element.matches(':focus-within');
  const begin = (): Showing => {
    const next = subject.start();
    next.loop.peek().pause('away');
    return next;
  };
  const showing = signal(begin());
  const loop = computed(() => showing.value.loop.value);
  const ending = new AbortController();
  const settings = signal(read.settings);
  const host = await createHost(element, settings, read.media, ending.signal);
  const displays = await subject.createDisplays(host.appearance).catch((error: unknown) => {
    ending.abort();
    throw error;
  });

  const restart = (): void => {
    if (ending.signal.aborted) return;
    const old = showing.peek();
    showing.value = begin();
    // Once it has left the screen.
    setTimeout(() => old.dispose?.());
    if (hasFocus()) loop.value.resume();
  };
  const togglePause = (): void => {
    const { isHeld, isOver } = showing.value;
    if (loop.value.phase.value !== 'over') loop.value.togglePause();
    else if (isHeld && !isOver()) isHeld.value = !isHeld.value;
  };
  const proceed = (): void => {
    if (loop.value.phase.value === 'over' && showing.value.isOver()) restart();
    else if (showing.value.isHeld?.value) togglePause();
    else loop.value.resume();
  };
  const mute = (): void => void (settings.value = { ...settings.value, muted: !settings.value.muted });
  const commands: Partial<Record<string, () => void>> = { pause: togglePause, restart, mute, proceed };
  const obey = (command?: Command | 'proceed'): boolean => {
    const act = commands[command ?? ''];
    act?.();
    return act !== undefined;
  };
  listen(element, host.devices, loop, obey, ending.signal);

  const root = addShadow(element, ending.signal);
  render(<EmbeddedPlayer {...{ host, displays, showing, restart, proceed }} />, root);
  if (hasFocus()) loop.value.resume();

  return {
    get game() {
      return loop.peek().game as BlockGame;
    },
    get match() {
      return showing.peek().match;
    },
    restart,
    dispose() {
      if (ending.signal.aborted) return;
      render(null, root);
      ending.abort();
      showing.peek().dispose?.();
      for (const { stage } of displays) stage.dispose();
    },
  };
}

/** Lets the focus start and pause the game, and hears the keys and buttons that a game itself does not take. */
function listen(
  element: HTMLElement,
  devices: Devices,
  loop: ReadonlySignal<GameLoop>,
  obey: (command?: Command | 'proceed') => boolean,
  ending: AbortSignal,
): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = 0;
    ending.addEventListener('abort', () => element.removeAttribute('tabindex'));
  }
  const crossesEdge = ({ relatedTarget }: FocusEvent): boolean => !element.contains(relatedTarget as Node | null);
  const options = { signal: ending };
  element.addEventListener('focusin', (event) => crossesEdge(event) && loop.value.resume(), options);
  element.addEventListener('focusout', (event) => crossesEdge(event) && loop.value.pause('away'), options);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat || event.defaultPrevented || isShortcut(event)) return;
    const command = devices.commandOfKey(event.code);
    // An Enter that plays the game is still being pressed as that ends.
    const proceeds = event.key === 'Enter' && !(command && loop.value.phase.value === 'over');
    if (obey(proceeds ? 'proceed' : command)) event.preventDefault();
  };
  element.addEventListener('keydown', onKeyDown, options);
  devices.gamepads.listen({
    down: ({ name }) => !devices.areBusy() && obey(name === 'b0' ? 'proceed' : devices.commandOfButton(name)),
  });
}
