import { useLayoutEffect } from 'preact/hooks';
import { listenToKeyboard } from '../../devices/keyboard';
import { Controls } from '../../play/controls';
import type { Round } from '../../state/route';
import { startGame } from '../../state/start-game';

/** Connects the player's devices to a game. */
export function useDevices({ session, challenge }: Round): void {
  useLayoutEffect(() => {
    const controls = new Controls(session);
    const isPaused = (): boolean => session.phase.peek() === 'paused';
    const stopWatching = session.phase.subscribe(() => {
      if (isPaused()) controls.releaseAll(performance.now());
    });
    const stopListening = listenToKeyboard({
      controls,
      isPlaying: () => !isPaused(),
      pause: () => (isPaused() ? session.resume() : session.pause('player')),
      restart: () => void startGame(challenge.style),
    });
    return () => {
      stopWatching();
      stopListening();
    };
  }, [session]);
}
