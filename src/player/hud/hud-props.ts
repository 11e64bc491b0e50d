import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, RefObject } from 'preact';
import type { FiredCue } from '../../engine/presentation/cues';
import type { Score } from '../../formats/saves/score';
import type { Mode } from '../../rulesets/mode';
import type { Controls } from '../input/controls';
import type { Coach } from '../loop/coach';
import type { LoopView } from '../loop/loop-view';

/** What a player tells the HUD of either game. */
export interface HudProps {
  readonly view: LoopView;
  /** The cues of the latest frame. It changes once a frame. */
  readonly frame: ReadonlySignal<readonly FiredCue[]>;
  /** The player's own element. */
  readonly area: RefObject<HTMLElement | null>;
  /** `compact` leaves room for tools around the game, and `bare` is the stage alone. */
  readonly layout: 'full' | 'compact' | 'bare';
  /** Without them, the game is only watched. */
  readonly controls?: Controls;
  readonly rankedBy?: Mode['rankedBy'];
  readonly figure?: Mode['figure'];
  readonly mainStat?: Mode['mainStat'];
  /** The entry to beat. Null if there is none yet, and undefined where no record can be set. */
  readonly best?: Score | null;
  /** Whether one person plays, although the well is for several. */
  readonly isAlone?: boolean;
  /** A level's words of advice, which may be empty. */
  readonly hint?: string;
  readonly coach?: Coach | null;
  /** What lies over the stage. */
  readonly overStage?: ComponentChildren;
  /** What stands in the corner. */
  readonly corner?: ComponentChildren;
}
