/** A file of a catalogue. One that has only just been created exports nothing yet, and one that threw has a `failure`. */
export interface CatalogueFile<T> {
  readonly default?: T;
  readonly failure?: unknown;
}

/** A file that is not in use as it is written, and why. With `isStale`, its code from before the edit still is. */
export interface FileProblem {
  readonly file: string;
  readonly error: unknown;
  readonly isStale: boolean;
}

/** Things by name, each from a file or added by a program. */
export class LiveMap<T extends { readonly name: string }> extends Map<string, T> {
  problems: FileProblem[] = [];
  /** One list that is kept up to date, so that a parameter can have it as its `choices`. */
  readonly names: string[] = [];
  private byFile = new Map<string, T>();

  /** `folder` is where the paths start from. */
  fill(folder: string, files: Record<string, CatalogueFile<T>>): this {
    const before = this.byFile;
    this.byFile = new Map();
    this.problems = [];
    this.clear();
    for (const [path, loaded] of Object.entries(files)) {
      const file = folder + path.replace(/^\.+\//, '');
      const item = 'failure' in loaded ? before.get(file) : loaded.default;
      if ('failure' in loaded) this.problems.push({ file, error: loaded.failure, isStale: item !== undefined });
      else if (!item && Object.keys(loaded).length > 0)
        this.problems.push({ file, error: new Error('It has no "export default".'), isStale: false });
      if (item && this.has(item.name)) {
        const error = new Error(`The name "${item.name}" is that of ${this.fileOf(item.name) ?? ''}. Give it another.`);
        this.problems.push({ file, error, isStale: false });
      } else if (item) {
        this.byFile.set(file, item);
        this.set(item.name, item);
      }
    }
    this.names.splice(0, Infinity, ...this.keys());
    return this;
  }

  /** Adds one from outside, in place of any earlier one of its name. That of a file is never replaced. */
  add(item: T): void {
    if (this.get(item.name) !== item && this.fileOf(item.name))
      throw new Error(`The name "${item.name}" is one of Cellfall's own. Give it another.`);
    if (!this.names.includes(item.name)) this.names.push(item.name);
    this.set(item.name, item);
  }

  fileOf(name: string): string | undefined {
    return [...this.byFile].find(([, item]) => item.name === name)?.[0];
  }
}

/**
 * Under the development server, an edited file runs its catalogue's module again. That gets the map which the page
 * already holds, and refills it, so nothing else has to reload.
 */
export function liveMap<T extends { readonly name: string }>(
  hot: { readonly data: unknown } | undefined,
  key = 'map',
): LiveMap<T> {
  return (((hot?.data ?? {}) as Partial<Record<string, LiveMap<T>>>)[key] ??= new LiveMap());
}
