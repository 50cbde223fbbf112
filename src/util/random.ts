import { hash as sha256 } from "@stablelib/sha256";
import { encodeUtf8, getRandomUint64 } from "./platform.ts";

/** Samples an integer uniformly from 0 to `limit − 1`. */
export type Random = (limit: number) => number;

export const generateSeed = (): string => getRandomUint64().toString(16).padStart(16, "0");

/**
 * Seeded scrambles must never change, so neither may this. The stream is the SHA-256 of `0:seed`,
 * `1:seed` and so on, as big-endian words. A sample is the next word modulo `limit`, with
 * rejection sampling against modulo bias.
 */
export function createSeededRandom(seed: string): Random {
  let block = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
  let wordCount = 0;
  const readWord = () => {
    if (wordCount % 8 === 0)
      block = new DataView(sha256(encodeUtf8(`${wordCount / 8}:${seed}`)).buffer);
    return block.getUint32((wordCount++ % 8) * 4);
  };
  return (limit) => {
    for (;;) {
      const word = readWord();
      if (word < 2 ** 32 - (2 ** 32 % limit)) return word % limit;
    }
  };
}
