// The runtime APIs that the core uses. Workers, Node and browsers all have them.

declare const crypto: {
  getRandomValues(words: BigUint64Array): BigUint64Array;
  subtle: { digest(name: string, data: Uint8Array): Promise<ArrayBuffer> };
};

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** `toHex` is newer than ES2024. Only table files need it, and no page reads those. */
type HexEncodable = Uint8Array & { toHex(): string };

export const encodeUtf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export const getRandomUint64 = (): bigint => crypto.getRandomValues(new BigUint64Array(1))[0];

/** The digest in hexadecimal. A synchronous one, in JavaScript, would cost a cold request 2 ms. */
export const hashSha256 = async (bytes: Uint8Array): Promise<string> =>
  (new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)) as HexEncodable).toHex();
