// A page proves that a name is its own by signing each post, so its secret never leaves it, and nothing that one server is
// sent can be used for another post anywhere. The browser's own cryptography is missing on plain HTTP.
import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export interface SignedPost {
  readonly ticket: string;
  readonly name: string;
  /** A game, or for any other request what it asks. */
  readonly replay: unknown;
}

/** An `owner` is the public key that belongs to a secret. */
export interface NameProof {
  readonly owner: string;
  readonly signature: string;
}

const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** A secret's hash is its private key. */
export const ownerOfHash = (hash: string): string => bytesToHex(ed25519.getPublicKey(hexToBytes(hash)));
export const ownerOf = (secret: string): string => ownerOfHash(hashOf(secret));

const digestOf = ({ ticket, name, replay }: SignedPost): Uint8Array =>
  sha256(utf8ToBytes(JSON.stringify([ticket, name, replay])));

export function signPost(post: SignedPost, secrets: readonly string[]): NameProof[] {
  const digest = digestOf(post);
  return secrets.map((secret) => ({
    owner: ownerOf(secret),
    signature: bytesToHex(ed25519.sign(digest, hexToBytes(hashOf(secret)))),
  }));
}

export function isSignedBy(post: SignedPost, proofs: readonly NameProof[]): boolean {
  const digest = digestOf(post);
  return proofs.every(({ owner, signature }) => ed25519.verify(hexToBytes(signature), digest, hexToBytes(owner)));
}
