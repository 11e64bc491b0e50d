import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { render } from 'preact';
import { refusal } from '../../engine/params';
import type { Command } from '../../formats/bindings';
import type { Settings } from '../../formats/settings';
import { createBlockGame, type BlockGame, type Game } from '../../game/block-game';
import { startOf } from '../../game/create-game';
import { forOutside } from '../../game/for-outside';
import { findMode } from '../../game/options';
import type { Mode } from '../../rulesets/mode';
import { createBlockDisplay } from '../block-display';
import type { PlayerHost } from '../host';
import { Controls } from '../input/controls';
import { Devices } from '../input/devices';
import { InputLabels } from '../input/input-labels';
import { isShortcut } from '../input/keyboard';
import { GameLoop } from '../loop/game-loop';
import { Speaker } from '../sound/speaker';
import { playerEnglish } from '../texts/en';
import { playerFinnish } from '../texts/fi';
import { numberFormatsOf } from '../texts/number-formats';
import { EmbeddedPlayer } from './embedded-player';
import { readMountOptions, type MountOptions } from './mount-options';
import { addShadow } from './shadow';

export interface MountedPlayer {
  /** The game in play. A restart brings another. */
  readonly game: Game;
  readonly restart: () => void;
  /** Takes away all that `mount` added. */
  readonly dispose: () => void;
}

function createHost(element: HTMLElement, settings: Signal<Settings>, ending: AbortSignal): PlayerHost {
  const { language, palette, pieceColors, patterns, effects } = settings.peek();
  const format = numberFormatsOf(language);
  const texts = language === 'fi' ? playerFinnish : playerEnglish;
  const devices = new Devices(element, settings, () => !element.matches(':focus-within'), ending);
  const isHighContrast = matchMedia('(prefers-contrast: more)').matches;
  return {
    texts,
    format,
    devices,
    appearance: signal({ palette, pieceColors, hasPatterns: patterns, isHighContrast, effects }),
    labels: new InputLabels(devices, texts, ending),
    speaker: new Speaker(element, settings, ending),
  };
}

/** Puts a playable game in an element. It starts when that is clicked or given the focus, and has the keys only then. */
export async function mount(element: HTMLElement, options: MountOptions = {}): Promise<MountedPlayer> {
  if (!(element instanceof HTMLElement)) throw refusal("mount's first argument", 'an element of the page', element);
  const { gameOptions, ...read } = readMountOptions(options);
  const hasFocus = (): boolean => element.matches(':focus-within');
  const newGame = (start = startOf(gameOptions)): Controls<GameLoop> => {
    const loop = new GameLoop(forOutside(createBlockGame(start)));
    // By way of waiting, so that not even one tick is played.
    loop.waitForKey();
    loop.pause('away');
    return new Controls(loop);
  };
  const controls = signal(newGame(read.start));
  const ending = new AbortController();
  const settings = signal(read.settings);
  const host = createHost(element, settings, ending.signal);
  const display = await createBlockDisplay(host.appearance).catch((error: unknown) => {
    ending.abort();
    throw error;
  });

  const restart = (): void => {
    if (ending.signal.aborted) return;
    controls.value = newGame();
    if (hasFocus()) controls.value.loop.resume();
  };
  const proceed = (): void => (controls.value.loop.phase.value === 'over' ? restart() : controls.value.loop.resume());
  const obey = (command?: Command | 'proceed'): boolean => {
    if (command === 'mute') settings.value = { ...settings.value, muted: !settings.value.muted };
    if (command === 'proceed') proceed();
    return command === 'mute' || command === 'proceed';
  };
  listen(element, host.devices, controls, obey, ending.signal);

  const root = addShadow(element, ending.signal);
  const { rankedBy, mainStat }: Pick<Mode, 'rankedBy' | 'mainStat'> = gameOptions.level
    ? { rankedBy: 'time' }
    : findMode(gameOptions.mode);
  render(
    <EmbeddedPlayer
      {...{ host, display, controls, rankedBy, mainStat, restart, proceed }}
      hint={gameOptions.level?.hint}
    />,
    root,
  );
  if (hasFocus()) controls.value.loop.resume();

  return {
    get game() {
      return controls.peek().loop.game as BlockGame;
    },
    restart,
    dispose() {
      if (ending.signal.aborted) return;
      render(null, root);
      ending.abort();
      display.stage.dispose();
    },
  };
}

/** Lets the focus start and pause the game, and hears the keys and buttons that a game itself does not take. */
function listen(
  element: HTMLElement,
  devices: Devices,
  controls: ReadonlySignal<Controls<GameLoop>>,
  obey: (command?: Command | 'proceed') => boolean,
  ending: AbortSignal,
): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = 0;
    ending.addEventListener('abort', () => element.removeAttribute('tabindex'));
  }
  const crossesEdge = ({ relatedTarget }: FocusEvent): boolean => !element.contains(relatedTarget as Node | null);
  const options = { signal: ending };
  element.addEventListener('focusin', (event) => crossesEdge(event) && controls.value.loop.resume(), options);
  element.addEventListener('focusout', (event) => crossesEdge(event) && controls.value.loop.pause('away'), options);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat || event.defaultPrevented || isShortcut(event)) return;
    if (obey(event.key === 'Enter' ? 'proceed' : devices.commandOfKey(event.code))) event.preventDefault();
  };
  element.addEventListener('keydown', onKeyDown, options);
  devices.gamepads.listen({
    down: ({ name }) => !devices.areBusy() && obey(name === 'b0' ? 'proceed' : devices.commandOfButton(name)),
  });
}
