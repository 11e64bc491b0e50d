/** Not `crypto.randomUUID`, which a page that is not secure lacks. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (bits) => bits.toString(36)).join('-');
}
