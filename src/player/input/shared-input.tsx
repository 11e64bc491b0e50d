import type { JSX, RefObject } from 'preact';
import { useMemo } from 'preact/hooks';
import { PRACTICE_COMMANDS } from '../../formats/settings/bindings';
import { useHost } from '../host';
import type { Coach } from '../loop/coach';
import { Controls } from './controls';
import { sofaDevices } from './sofa';
import { useGestures } from './use-gestures';
import { usePlayDevices, type Commands } from './use-play-devices';

interface SharedInputProps {
  readonly coach?: Coach | null;
  readonly area: RefObject<HTMLElement | null>;
  /** The first player's. */
  readonly controls: Controls;
  readonly commands?: Commands;
}

/** Hears the keys, gamepads and fingers of those who share a well. It shows nothing. */
export function SharedInput(props: SharedInputProps): JSX.Element {
  return (
    <>
      {props.controls.loop.game.world.eachPlayer((player) => (
        <OwnInput {...props} player={player} />
      ))}
    </>
  );
}

function OwnInput({ controls: first, commands, coach, area, player }: SharedInputProps & { player: number }): null {
  const [shared, { loop }] = [useHost().devices, first];
  const controls = useMemo(() => (player === 0 ? first : new Controls(loop, player)), []);
  const devices = useMemo(
    () =>
      sofaDevices(shared, player, loop.game.world.playerCount, controls.keys, [
        'pause',
        'restart',
        ...PRACTICE_COMMANDS,
      ]),
    [],
  );
  // With so many hands on the keyboard, one slip must not end everybody's game.
  const restart = (): void => (loop.isRunning ? loop.pause('player') : commands?.restart());
  usePlayDevices(devices, controls, commands && { ...commands, restart }, coach);
  useGestures(devices, area, controls);
  return null;
}
