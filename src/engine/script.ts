/** The text of a module that someone has written. It travels with whatever uses it, and runs in a sandbox. */
export interface Script {
  readonly name: string;
  readonly source: string;
}

/** What a script may export. */
export interface Scripted {
  /**
   * The script that it comes from.
   * @internal
   */
  readonly script?: Script;
}

export class ScriptError extends Error {
  readonly script: Script;
  readonly reason: string;
  readonly line?: number;

  constructor(script: Script, reason: string, line?: number) {
    super(`In the script "${script.name}"${line ? `, line ${line}` : ''}: ${reason}`, {
      cause: { key: 'script', facts: [] },
    });
    [this.script, this.reason, this.line] = [script, reason, line];
  }
}

/** The one behind a system's failure, if a script is to blame. */
export function scriptErrorOf(error: unknown): ScriptError | undefined {
  return error instanceof ScriptError ? error : error instanceof Error ? scriptErrorOf(error.cause) : undefined;
}

/** Where a script's `console.log` goes. */
export const scriptConsole: { write?: (text: string, script: Script) => void } = {};
