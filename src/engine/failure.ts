/** An error that names the system which is to blame. */
export function failureOf({ name }: { readonly name: string }, cause: unknown): Error {
  return new Error(`The system "${name}" failed: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
}
