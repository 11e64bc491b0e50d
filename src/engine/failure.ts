/** An error that names the system, or whatever else, which is to blame. */
export function failureOf({ name }: { readonly name: string }, cause: unknown, kind = 'system'): Error {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new Error(`The ${kind} "${name}" failed: ${reason}`, { cause });
}
