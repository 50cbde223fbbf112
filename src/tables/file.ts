import { encodeUtf8, hashSha256 } from "../util/platform.ts";
import type { Table } from "./table.ts";

// A file is a header of 128 bytes, then the table. The header is one line of ASCII, padded with
// spaces: the magic string, the format's version, the table's name, and the SHA-256 of the table.

const MAGIC = "slidebase";

/** When a table's bytes change, rename it or raise this. Old files are ignored, never migrated. */
const VERSION = 1;

const HEADER_LENGTH = 128;

/** The table's key in KV, and its file name on disk. */
export const getTableKey = (table: Table): string => `v${VERSION}-${table.name}`;

async function createHeader(table: Table, bytes: Uint8Array): Promise<Uint8Array> {
  const checksum = await hashSha256(bytes);
  const line = `${MAGIC} ${VERSION} ${table.name} ${checksum}`;
  return encodeUtf8(`${line.padEnd(HEADER_LENGTH - 1)}\n`);
}

export async function encodeTable(table: Table, bytes: Uint8Array): Promise<Uint8Array> {
  const file = new Uint8Array(HEADER_LENGTH + bytes.length);
  file.set(await createHeader(table, bytes));
  file.set(bytes, HEADER_LENGTH);
  return file;
}

/**
 * The table's bytes, as a view of `file`, or `undefined` if the header or the checksum differs.
 */
export async function decodeTable(table: Table, file: Uint8Array): Promise<Uint8Array | undefined> {
  const bytes = new Uint8Array(file.buffer, file.byteOffset, file.length).subarray(HEADER_LENGTH);
  const header = await createHeader(table, bytes);
  return header.every((byte, index) => byte === file[index]) ? bytes : undefined;
}
