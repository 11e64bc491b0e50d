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

/** Things by name, each from a file. */
export class LiveMap<T extends { readonly name: string }> extends Map<string, T> {
  problems: FileProblem[] = [];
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
      if (item && this.has(item.name)) {
        const error = new Error(`The name "${item.name}" is that of ${this.fileOf(item.name) ?? ''}. Give it another.`);
        this.problems.push({ file, error, isStale: false });
      } else if (item) {
        this.byFile.set(file, item);
        this.set(item.name, item);
      }
    }
    return this;
  }

  fileOf(name: string): string | undefined {
    return [...this.byFile].find(([, item]) => item.name === name)?.[0];
  }
}

/**
 * Under the development server, an edited file runs its catalogue's module again. That gets the map which the page
 * already holds, and refills it, so nothing else has to reload.
 */
export function liveMap<T extends { readonly name: string }>(hot: { readonly data: unknown } | undefined): LiveMap<T> {
  return (((hot?.data ?? {}) as { map?: LiveMap<T> }).map ??= new LiveMap());
}
