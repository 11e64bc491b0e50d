import { PieceLocked } from '../../components/events';
import { DOWN } from '../../engine/input-buffer';
import { nameFor } from '../../engine/world';
import type { Command, GameKey } from '../../formats/settings/bindings';
import type { Action } from '../../geometry/tables/actions';
import { keysOf } from '../../runtime/lists/list-traits';
import type { Simulation } from '../../runtime/simulation';
import type { PlayedLoop } from '../loop/loop-view';

/** Joins all keys, buttons and fingers into one stream of actions: an action is held while any of its sources is. */
export class Controls<Loop extends PlayedLoop = PlayedLoop> {
  readonly loop: Loop;
  /** Whose they are, of those who share the well. */
  readonly player: number;
  private known = { systems: [] as Simulation['systems'], keys: [] as readonly GameKey[] };
  private readonly held = new Map<string, { action: string; endsAtLock?: boolean }>();

  constructor(loop: Loop, player = 0) {
    this.loop = loop;
    this.player = player;
    loop.phase.subscribe(() => {
      if (!loop.isRunning) this.held.clear();
    });
    loop.game.listen(({ name }) => {
      if (name !== PieceLocked.name) return;
      // Afterwards, since a listener must not touch the game.
      for (const [source, { endsAtLock }] of this.held)
        if (endsAtLock) queueMicrotask(() => this.up(source, performance.now()));
    });
  }

  /** Those of the game's systems as they are now. */
  get keys(): readonly GameKey[] {
    const { systems } = this.loop.game;
    if (systems !== this.known.systems) this.known = { systems, keys: keysOf({ systems }) };
    return this.known.keys;
  }

  /** `source` names the key, button or finger. */
  down(source: string, command: Command, atMs: number): void {
    const key = this.keys.find(({ commands }) => commands.includes(command));
    if (!this.loop.takesInput || !key) return;
    const action = nameFor(key.action, this.player);
    // A second key for the same action is a press of its own.
    if (this.isHeld(action)) this.loop.release(action, atMs);
    this.held.set(source, { action });
    this.loop.press(action, atMs);
  }

  up(source: string, atMs: number): void {
    const action = this.held.get(source)?.action;
    this.held.delete(source);
    if (action && !this.isHeld(action)) this.loop.release(action, atMs);
  }

  /** Like `down`, but it comes up by itself when the piece locks. */
  holdForPiece(source: string, command: Command, atMs: number): void {
    this.down(source, command, atMs);
    const held = this.held.get(source);
    if (held) held.endsAtLock = true;
  }

  tap(command: Command, atMs: number): void {
    this.down('tap', command, atMs);
    this.up('tap', atMs);
  }

  /** One more step of a drag. Like the repeat of a held key, it counts as no press of its own. */
  repeat(action: Action, atMs: number): void {
    this.loop.send(nameFor(action, this.player), DOWN + 1, atMs);
  }

  releaseAll(atMs: number): void {
    for (const source of [...this.held.keys()]) this.up(source, atMs);
  }

  private isHeld(action: string): boolean {
    return [...this.held.values()].some((held) => held.action === action);
  }
}
