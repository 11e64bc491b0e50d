// The sandbox is large, so it is fetched only for data that has a script.

/** Null until it has been fetched. */
export let sandbox: typeof import('./bridge') | null = null;

export async function loadSandbox(): Promise<void> {
  sandbox = await import('./bridge');
}

const hasScripts = (data: unknown): boolean =>
  typeof data === 'object' && data !== null && ('scripts' in data || Object.values(data).some(hasScripts));

export async function loadSandboxFor(data: unknown): Promise<void> {
  if (!sandbox && hasScripts(data)) await loadSandbox();
}
