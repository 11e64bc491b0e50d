import type { EventQueue, RigidBody, World } from '@dimforge/rapier2d-deterministic-compat';
import type { Body, Meeting, Point } from './body';
import { radiansOf, rapier, rapierShapeOf } from './rapier';

/** With a longer step or a higher speed, free bodies pass through each other. */
export const STEP_MS = 8;
export const MAX_SPEED = 20;

const WALL_THICKNESS = 10;

/** JSON-safe. A handle is a float that JSON could round, so it is kept as its text. */
interface SpaceSnapshot {
  readonly bytes: string;
  readonly bodies: readonly (readonly [id: number, handle: string])[];
}

/** Bodies under ids that the caller chooses. Walls have negative ones. */
export class Space {
  private world: World;
  private readonly events: EventQueue;
  private readonly bodies = new Map<number, RigidBody>();
  /** By the handle of a body's collider. After a restore, Rapier's own links between the two can't be trusted. */
  private readonly ids = new Map<number, number>();
  private readonly free = new Map<number, RigidBody>();

  constructor() {
    this.world = new (rapier().World)({ x: 0, y: 0 });
    this.world.timestep = STEP_MS / 1000;
    this.events = new (rapier().EventQueue)(true);
  }

  /** Walls on both sides of a room whose bottom left corner is (0, 0), and a ceiling. It has no floor. */
  enclose(width: number, height: number): void {
    const wall = { motion: 'fixed', y: height / 2, shape: { width: WALL_THICKNESS, height: height * 3 } } as const;
    this.add(-1, { ...wall, x: -WALL_THICKNESS / 2 });
    this.add(-2, { ...wall, x: width + WALL_THICKNESS / 2 });
    this.add(-3, { ...wall, x: width / 2, y: height + WALL_THICKNESS / 2, shape: { width, height: WALL_THICKNESS } });
  }

  /** It replaces a body with the same id. */
  add(id: number, { shape, x, y, angle, motion, elasticity = 0, velocity = { x: 0, y: 0 } }: Body): void {
    const { ActiveEvents, CoefficientCombineRule, ColliderDesc, RigidBodyDesc } = rapier();
    this.remove(id);
    const kind = { fixed: 'fixed', moving: 'kinematicPositionBased', free: 'dynamic' } as const;
    const plan = RigidBodyDesc[kind[motion]]().setTranslation(x, y).setRotation(radiansOf(angle));
    // A body that slept would ignore a change of gravity, and the loss of what it lies on.
    if (motion === 'free')
      plan.setLinvel(velocity.x, velocity.y).setCcdEnabled(true).setCanSleep(false).lockRotations();
    const body = this.world.createRigidBody(plan);
    const skin = new ColliderDesc(rapierShapeOf(shape))
      .setFriction(0)
      .setRestitution(elasticity)
      .setRestitutionCombineRule(CoefficientCombineRule.Max)
      .setActiveEvents(motion === 'free' ? ActiveEvents.COLLISION_EVENTS : ActiveEvents.NONE);
    this.world.createCollider(skin, body);
    this.enrol(id, body);
  }

  remove(id: number): void {
    const body = this.bodies.get(id);
    if (!body) return;
    this.ids.delete(body.collider(0).handle);
    this.bodies.delete(id);
    this.free.delete(id);
    this.world.removeRigidBody(body);
  }

  /** A moving body gets there during the next step. Any other is put there at once. */
  moveTo(id: number, place: Point): void {
    const body = this.bodyOf(id);
    if (body.isKinematic()) body.setNextKinematicTranslation(place);
    else body.setTranslation(place, true);
  }

  placeOf(id: number): Point {
    return this.bodyOf(id).translation();
  }

  velocityOf(id: number): Point {
    return this.bodyOf(id).linvel();
  }

  setVelocity(id: number, velocity: Point): void {
    this.bodyOf(id).setLinvel(velocity, true);
  }

  /** Moves everything on by {@link STEP_MS}. `gravity` pulls down and `wind` to the right, in m/s². */
  step({ gravity, wind }: { gravity: number; wind: number }): Meeting[] {
    for (const body of this.free.values()) {
      const { x, y } = body.linvel();
      const excess = Math.sqrt(x * x + y * y) / MAX_SPEED;
      if (excess > 1) body.setLinvel({ x: x / excess, y: y / excess }, true);
    }
    this.world.gravity = { x: wind, y: -gravity };
    this.world.step(this.events);

    const meetings: Meeting[] = [];
    this.events.drainCollisionEvents((first, second, hasBegun) => {
      const [a, b] = [this.ids.get(first), this.ids.get(second)];
      if (hasBegun && a !== undefined && b !== undefined) meetings.push(this.free.has(a) ? [a, b] : [b, a]);
    });
    return meetings;
  }

  snapshot(): SpaceSnapshot {
    const bytes = this.world.takeSnapshot();
    let binary = '';
    for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return { bytes: btoa(binary), bodies: [...this.bodies].map(([id, { handle }]) => [id, String(handle)]) };
  }

  restore({ bytes, bodies }: SpaceSnapshot): void {
    const binary = atob(bytes);
    const restored = rapier().World.restoreSnapshot(
      new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at)),
    );
    this.world.free();
    this.world = restored;
    for (const map of [this.bodies, this.ids, this.free]) map.clear();
    for (const [id, handle] of bodies) this.enrol(id, restored.getRigidBody(Number(handle)));
  }

  /** The place and speed of all that is not fixed, in an order that owes nothing to ids. */
  hash(): string {
    const loose = [...this.bodies.values()].filter((body) => !body.isFixed());
    return loose
      .map((body) => JSON.stringify([body.translation(), body.linvel()]))
      .sort()
      .join();
  }

  dispose(): void {
    this.world.free();
    this.events.free();
  }

  private enrol(id: number, body: RigidBody): void {
    this.bodies.set(id, body);
    this.ids.set(body.collider(0).handle, id);
    if (body.isDynamic()) this.free.set(id, body);
  }

  private bodyOf(id: number): RigidBody {
    const body = this.bodies.get(id);
    if (!body) throw new Error(`There is no body ${id}.`);
    return body;
  }
}
