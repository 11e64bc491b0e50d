import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { texts } from '../../../locales/en/core';
import { CellArt } from '../../../player/hud/cell-art';
import { Icon } from '../../../player/hud/icon';
import { isStarting, MENU, route, showLevels, showScreen } from '../../route/route';
import { reportLoadFailure } from '../../stores/notices';
import { useLoaded } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';
import { Shortcut, Steering } from '../../widgets/shortcut';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { MuteButton } from '../settings/mute-button';
import { DoorArt } from './door-art';
import type { LastGame } from './last-game';

const LOGO = [
  'www.www.w...w...aaa.aaa.a...a..',
  'w...w...w...w...a...a.a.a...a..',
  'w...ww..w...w...aa..aaa.a...a..',
  'w...w...w...w...a...a.a.a...a..',
  'www.www.www.www.a...a.a.aaa.aaa',
];

function Logo(): JSX.Element {
  return (
    <CellArt
      class="logo"
      label="Cellfall"
      rows={LOGO}
      lookOf={(mark) => ({ color: mark === 'w' ? '#dfe4f7' : '#ffb43f' })}
    />
  );
}

const loadLast = async (): Promise<LastGame> => (await import('./last-game')).loadLastGame();

/** Does something that needs the last game, which may still be on its way. */
function withLastGame(known: LastGame | null, act: (last: LastGame) => void): void {
  if (known) act(known);
  if (known || isStarting.value) return;
  isStarting.value = true;
  loadLast()
    .finally(() => (isStarting.value = false))
    .then((last) => route.value === MENU && act(last), reportLoadFailure);
}

const DOORS = [
  { name: 'solo', key: 'KeyO', open: () => showScreen('solo') },
  { name: 'versus', key: 'KeyB', open: () => showScreen('versus') },
  { name: 'levels', key: 'KeyV', open: () => showLevels('blocks') },
  { name: 'pegs', key: 'KeyG', open: () => showLevels('pegs') },
  { name: 'workbench', key: 'KeyW', open: () => showScreen('workbench') },
  { name: 'gallery', key: 'KeyA', open: () => showScreen('gallery') },
] as const;

export function MenuScreen(): JSX.Element {
  // A failure is reported if the player then starts a game.
  const last = useLoaded('', () => loadLast().catch(() => null));
  const playButton = useRef<HTMLButtonElement>(null);
  const play = (): void => withLastGame(last, (game) => game.play(false));
  useLayoutEffect(() => playButton.current?.focus({ preventScroll: true }), []);
  useScreenKeys({
    ...Object.fromEntries(DOORS.map(({ key, open }) => [key, open])),
    Enter: play,
    KeyP: () => withLastGame(last, (game) => game.play(true)),
    KeyC: () => withLastGame(last, (game) => game.resume?.()),
    KeyL: () => showScreen('records'),
    KeyH: () => showScreen('history'),
    KeyS: () => showScreen('settings'),
  });
  const title = isStarting.value ? texts.menu.loading : texts.menu.play;

  return (
    <main class="page menu">
      <h1>
        <Logo />
      </h1>
      <div class="starts">
        <button
          ref={playButton}
          type="button"
          class="button primary play"
          aria-label={title}
          aria-describedby="last-mode"
          onClick={play}
        >
          <Icon name="play" />
          <span>
            <strong>{title}</strong>
            <bdi id="last-mode">{last?.describe()}</bdi>
          </span>
          <Shortcut code="Enter" />
        </button>
        {last?.rows && <div class="owed">{last.rows}</div>}
      </div>
      <nav class="doors" data-row>
        {DOORS.map(({ name, key, open }) => (
          <button
            type="button"
            class="button door"
            aria-label={texts.menu[name]}
            aria-describedby={`${name}-door`}
            onClick={open}
          >
            <DoorArt name={name} />
            <strong>{texts.menu[name]}</strong>
            <small id={`${name}-door`}>{texts.menu.doors[name]}</small>
            <Shortcut code={key} />
          </button>
        ))}
      </nav>
      <div class="actions" data-row>
        <Button label={texts.menu.records} shortcut="KeyL" onPress={() => showScreen('records')} />
        <Button label={texts.settings} shortcut="KeyS" onPress={() => showScreen('settings')} />
        <MuteButton />
      </div>
      <Steering />
    </main>
  );
}
