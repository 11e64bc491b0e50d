import { errorOfRefusal, refusalOf, refuse, type RefusalFacts } from '../formats/online/refusals';

const PATIENCE_MS = 20_000;

/** GETs a route's JSON, or POSTs a `body` to it. The error is the server's refusal, or `unreachable`. */
export async function askServer<T>(url: URL, body?: object, patienceMs = PATIENCE_MS): Promise<T> {
  let answer: unknown;
  try {
    const response = await fetch(url, {
      signal: AbortSignal.timeout(patienceMs),
      ...(body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) }),
    });
    answer = await response.json();
    if (response.ok) return answer as T;
  } catch {
    // No network, or a proxy's page in place of the server's answer.
  }
  throw refusalOf({ cause: answer }) ? errorOfRefusal(answer as RefusalFacts) : refuse('unreachable');
}

/** Whether the same request may well succeed later. */
export const isPassing = (error: unknown): boolean =>
  ['unreachable', 'busy', 'fault', 'tooOften'].includes(refusalOf(error)?.code ?? '');
