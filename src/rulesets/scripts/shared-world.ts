// What one call of a script has of its game: copies of the resources and columns that it opens, kept in step with the world's own.
import { Position } from '../../components/cell';
import { DrawList } from '../../components/draw-list';
import { Progress } from '../../components/progress';
import { Hold, Queue, Well } from '../../components/resources';
import type { Component } from '../../engine/component';
import { canonicalJson } from '../../engine/digest';
import { InputBuffer } from '../../engine/input-buffer';
import { plainName } from '../../engine/own-name';
import { checkObject, refusal } from '../../engine/params';
import type { Resource } from '../../engine/resource';
import { overwrite } from '../../engine/snapshot';
import type { World } from '../../engine/world';
import { cellsBySquare, invalidateGrid, isGridRight } from '../../entities/grid-index';
import { allowedPieces, checkPieceLetters } from '../resolve-well';
import type { Place, Reply } from './inside/main';
import { arena } from './quickjs';
import { decode, encode, plainText, type ArrayName, type Changes, type Shared } from './wire';

/** What a function may change: the game, the picture, or nothing. How often the last two are called depends on the screen. */
export type Role = 'play' | 'draw' | 'look';

export function demand(role: Role, needed: Role, deed: string): void {
  if (needed === 'look' || needed === role) return;
  throw new Error(`Only the run of a ${needed === 'play' ? 'tick' : 'frame'} system may ${deed}.`);
}

interface Opened extends Shared {
  readonly name: string;
  /** Null if no script may change it. */
  readonly changedBy: Role | null;
  readonly check?: (next: Readonly<Record<string, unknown>>) => void;
}

interface Column {
  readonly name: string;
  readonly changedBy: Role;
  readonly own: Uint8Array;
  readonly copy: Uint8Array;
}

const WROTE_POSITION = 'It wrote the Position of a locked cell. Move cells with moveCells.';

const textOf = (value: object): string => plainText(value) ?? encode(value);

const kindOf = (value: unknown): string => (Array.isArray(value) ? 'list' : typeof value);

/** The game's own systems count on the fields of its resources. */
function checkFields(world: World, resource: Resource, next: Readonly<Record<string, unknown>>): void {
  const well = world.get(Well);
  const checkNames = (name: string, letters: unknown): void => {
    if (checkPieceLetters(name, letters, well) !== letters) throw refusal(name, allowedPieces(well), letters);
  };
  if (resource === Queue) checkNames('Queue.pieces', next.pieces);
  if (resource === Hold && next.piece !== null) checkNames('Hold.piece', next.piece || null);
  for (const [key, usual] of Object.entries(resource.create())) {
    const value = next[key];
    const isSound = resource === Progress ? Number.isFinite(value) : !Number.isNaN(value);
    if (!isSound || (usual !== null && kindOf(value) !== kindOf(usual) && value !== 'instant'))
      throw refusal(`${resource.name}.${key}`, `a ${kindOf(usual)}`, value);
  }
}

export class SharedWorld {
  readonly role: Role;
  /** The part of the arena that this call, and those around it, have taken. */
  arenaUsed: number;
  private readonly arenaStart: number;
  private readonly given: World | undefined;
  private readonly opened: Opened[] = [];
  private readonly columns: Column[] = [];
  /** The script's copy of the stack's index. It sets `moved` when it has moved cells, there and in `Position`. */
  private stack: { cells: Uint16Array; moved: Uint16Array } | null = null;
  /** Where the copy of each typed array starts in the arena. */
  private readonly starts = new Map<object, number>();
  private places: Place[] = [];

  constructor(world: World | undefined, role: Role, arenaUsed: number) {
    [this.given, this.role, this.arenaStart, this.arenaUsed] = [world, role, arenaUsed, arenaUsed];
  }

  get world(): World {
    if (!this.given) throw new Error('There is no world here. A system is given it.');
    return this.given;
  }

  /** This call's own part of the arena. */
  get filled(): Uint8Array {
    return arena.subarray(this.arenaStart, this.arenaUsed);
  }

  /** How what it has just opened is sent. */
  replyWith(value: unknown): Reply | undefined {
    const id = this.opened.findIndex((each) => each.value === value);
    if (id >= 0) return { value: id, shared: this.opened[id].text };
    return value === this.places ? { columns: this.places } : undefined;
  }

  /** Opens a system's state, and gives its text. A frame system's is no part of the game. */
  begin(state: object = {}): string {
    this.open(state, 'its state', this.role === 'draw' ? 'draw' : 'play');
    return this.opened[0].text;
  }

  /** Whether the script has seen nothing but what was sent to it as text. */
  get isAllText(): boolean {
    return this.columns.length === 0 && !this.stack;
  }

  resource(resource: Resource, player: unknown = this.world.player): object {
    const earlier = this.world.resources.get(resource.name)?.resource;
    const [value, name] = [this.world.get(resource, this.world.checkPlayer(player)), plainName(resource.name)];
    // Edited code may have declared more fields.
    if (earlier && earlier !== resource) Object.assign(value, { ...resource.create(), ...value });
    if (resource === DrawList) return this.drawList();
    const changedBy = resource === Well || resource === InputBuffer ? null : 'play';
    return this.open(
      value,
      name,
      changedBy,
      name === resource.name ? (next) => checkFields(this.world, resource, next) : undefined,
    );
  }

  store(component: Component): Place[] {
    const [store, members] = [this.world.store(component), this.world.all(component)];
    for (const column of Object.values(store).filter((each) => !this.starts.has(each))) {
      // What an id's earlier owner left there is in no snapshot, so it must not show.
      const values = members.map((entity) => column[entity]);
      column.fill(0);
      members.forEach((entity, at) => (column[entity] = values[at]));
      this.openColumn(column, plainName(component.name), 'play');
    }
    return this.placesOf(store);
  }

  squares(): Place[] {
    const own = cellsBySquare(this.world);
    const [cells, moved, width] = [own.length, 1, 1].map((length) => {
      const at = this.takeArena(2 * length);
      const copy = new Uint16Array(arena.buffer, arena.byteOffset + at, length).fill(0);
      this.starts.set(copy, at);
      return copy;
    });
    cells.set(own);
    width[0] = this.world.get(Well).width;
    this.stack = { cells, moved };
    return this.placesOf({ cells, moved, width });
  }

  /** Brings what the script has written into the world. */
  take(changes: Changes): void {
    for (const [id, text] of changes) {
      // By `at`, which takes nothing but a number for a place.
      const each = this.opened.at(id) as Opened;
      const next = decode((each.text = text));
      const isAllowed = each.changedBy === this.role;
      if (!isAllowed && canonicalJson(next) === canonicalJson(each.value)) continue;
      if (!each.changedBy) throw new Error(`${each.name} can't be changed.`);
      demand(this.role, each.changedBy, `change ${each.name}`);
      each.check?.(checkObject(each.name, next));
      overwrite(each.value, Object(next) as object);
    }
    for (const { changedBy, own, copy } of this.columns) if (changedBy === this.role) own.set(copy);
    if (!this.stack?.moved[0] || this.role !== 'play') return;
    const { cells, moved } = this.stack;
    moved[0] = 0;
    invalidateGrid(this.world);
    const own = cellsBySquare(this.world);
    for (let at = 0; at < own.length; at++) if (own[at] !== cells[at]) throw new Error(WROTE_POSITION);
  }

  /** The other way, after the game has written. */
  give(): Changes {
    for (const { changedBy, own, copy } of this.columns) if (changedBy === this.role) copy.set(own);
    this.stack?.cells.set(cellsBySquare(this.world));
    const changes: Changes = [];
    this.opened.forEach((each, id) => {
      const text = textOf(each.value);
      if (text !== each.text) changes.push([id, (each.text = text)]);
    });
    return changes;
  }

  /** Throws if the script has written what it must not. */
  close(): void {
    for (const { name, changedBy, own, copy } of this.columns) {
      if (changedBy === this.role) continue;
      for (let at = 0; at < own.length; at++) if (own[at] !== copy[at]) demand(this.role, changedBy, `change ${name}`);
    }
    if (this.role !== 'play' || !this.columns.some(({ name }) => name === Position.name) || isGridRight(this.world))
      return;
    invalidateGrid(this.world);
    throw new Error(WROTE_POSITION);
  }

  private drawList(): Place[] {
    demand(this.role, 'draw', 'use the DrawList');
    const list = this.world.get(DrawList);
    const { tile, hue, opacity, mark } = list;
    for (const column of [tile, hue, opacity, mark]) this.openColumn(column, DrawList.name, 'draw');
    return this.placesOf({ tile, hue, opacity, mark });
  }

  private placesOf(arrays: Readonly<Record<string, ArrayLike<number>>>): Place[] {
    return (this.places = Object.entries(arrays).map(([field, array]): Place => {
      const type = array.constructor.name as ArrayName;
      return [field, type, (this.starts.get(array) ?? 0) - this.arenaStart, array.length];
    }));
  }

  private open(value: object, name: string, changedBy: Role | null, check?: Opened['check']): object {
    if (!this.opened.some((each) => each.value === value))
      this.opened.push({ value, text: textOf(value), name, changedBy, check });
    return value;
  }

  private takeArena(bytes: number): number {
    const [at, end] = [this.arenaUsed, this.arenaUsed + Math.ceil(bytes / 8) * 8];
    if (end > arena.length) throw new Error('It has opened too many stores at once.');
    arena.fill(0, at + bytes, end);
    this.arenaUsed = end;
    return at;
  }

  private openColumn(column: ArrayBufferView & { length: number }, name: string, changedBy: Role): void {
    if (this.starts.has(column)) return;
    const own = new Uint8Array(column.buffer);
    const at = this.takeArena(own.length);
    const copy = arena.subarray(at, at + own.length);
    copy.set(own);
    this.columns.push({ name, changedBy, own, copy });
    this.starts.set(column, at);
  }
}
