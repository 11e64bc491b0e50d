import { isForAnotherCopy } from '../formats/problems';

/** Those of the files that come with the game which this copy can play. One whose mod has been deleted goes with it. */
export function readShipped<T>(files: Record<string, unknown>, check: (data: unknown) => T): T[] {
  return Object.values(files).flatMap((file) => {
    try {
      return [check(file)];
    } catch (error) {
      if (isForAnotherCopy(error)) return [];
      throw error;
    }
  });
}
