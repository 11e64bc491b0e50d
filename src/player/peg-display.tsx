import type { ReadonlySignal } from '@preact/signals';
import type { GameDisplay } from './game-display';
import { PegHud } from './hud/peg-hud';
import type { Appearance } from './looks/appearance';
import { createPegSounds } from './sound/peg-sounds';
import { PegStage } from './stage/peg-stage';
import './styles/pegs.css';

export async function createPegDisplay(appearance: ReadonlySignal<Appearance>): Promise<GameDisplay> {
  const stage = await PegStage.create(appearance);
  return {
    stage,
    Hud: (props) => <PegHud {...props} stage={stage} />,
    createSounds: createPegSounds,
    // Of the two turns, the one that a gamepad has on A fires.
    actions: {
      left: 'aim-left',
      right: 'aim-right',
      'hard-drop': 'fire',
      'rotate-ccw': 'fire',
      hold: 'switch',
      'rotate-cw': 'switch',
    },
  };
}
