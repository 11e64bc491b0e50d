/** By adding them up in pairs, then fours, then bytes. */
export function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
