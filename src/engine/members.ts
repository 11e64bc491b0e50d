import type { Entity } from './component';

export const MAX_ENTITIES = 2047;

/** A set of entities, as one bit for each id. It lists them in order of id, whatever order they came in. */
export class Members {
  /** Goes up with every change. */
  version = 0;
  private readonly words = new Int32Array((MAX_ENTITIES + 1) / 32);
  private count = 0;
  private listed: readonly Entity[] | null = null;

  has(entity: Entity): boolean {
    return (this.words[entity >> 5] & (1 << entity)) !== 0;
  }

  set(entity: Entity, isMember: boolean): void {
    if (this.has(entity) === isMember) return;
    this.words[entity >> 5] ^= 1 << entity;
    this.count += isMember ? 1 : -1;
    this.version++;
    this.listed = null;
  }

  /** The same list until the members change. */
  list(): readonly Entity[] {
    return (this.listed ??= this.makeList());
  }

  private makeList(): Entity[] {
    const list = new Array<Entity>(this.count);
    for (let word = 0, at = 0; at < list.length; word++) {
      for (let bits = this.words[word]; bits !== 0; bits &= bits - 1)
        list[at++] = word * 32 + 31 - Math.clz32(bits & -bits);
    }
    return list;
  }
}
