import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { View } from "../wire";

/** The commitment that this browser first saw while the battle went on, so that a server cannot change it later. */
export function firstPledge({ id, seating: { pledge } }: View): string | null {
  const key = `pledge ${id.split("-")[0]}`;
  if (!pledge.secret && !localStorage.getItem(key)) localStorage.setItem(key, pledge.hash);
  return localStorage.getItem(key);
}

/** The browser's own digest is withheld from a page that came over a plain network. */
export const digest = (secret: string): string => bytesToHex(sha256(utf8ToBytes(secret)));
