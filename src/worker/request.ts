import { quote, SlidebaseError } from "../puzzle/error.ts";
import type { AppContext } from "./env.ts";

export const createParameterError = (message: string): SlidebaseError =>
  new SlidebaseError("bad-parameter", message);

/** The query string, without empty values and without what trackers and cache busters add. */
export function getQueryParameters(c: AppContext): Record<string, string> {
  const { url } = c.req;
  if (!url.includes("?")) return {};
  const parameters: Record<string, string> = Object.create(null);
  for (const [name, value] of new URL(url).searchParams) {
    if (value === "" || name.startsWith("utm_") || name.startsWith("_")) continue;
    if (name in parameters && parameters[name] !== value) {
      throw createParameterError(`Parameter ${quote(name)} has two different values. Pass one.`);
    }
    parameters[name] = value;
  }
  return parameters;
}

export interface BoardRequest {
  readonly board: string;
  /** The file extension that selects the response's format, such as `.svg`. */
  readonly extension?: string;
  readonly parameters: Record<string, string>;
}

/** A word after a dot that is not hexadecimal. Only a board of letters, with no digit, can end in one. */
const EXTENSION = /\.(?![a-f]+$)[a-z]{3,4}$/;

/** Reads a request whose board is in the path, or else in `?board=`. */
export function parseBoardRequest(c: AppContext, extensions: readonly string[] = []): BoardRequest {
  const path = getPathBoard(c);
  const extension = extensions.find((candidate) => path.endsWith(candidate));
  const pathBoard = extension ? path.slice(0, -extension.length) : path;
  const unknownExtension = EXTENSION.exec(pathBoard)?.[0];
  if (unknownExtension && /\d/.test(pathBoard)) {
    const supported =
      extensions.length > 0 ? `It supports ${extensions.join(" and ")}.` : "Omit it.";
    throw createParameterError(
      `This route does not support the extension ${unknownExtension}. ${supported}`,
    );
  }
  const { board, ...parameters } = getQueryParameters(c);
  if (board && pathBoard)
    throw createParameterError("The board is both in the path and in board=. Pass one.");
  return { board: board ?? pathBoard, extension, parameters };
}

/** A `+` is a space, as in a form, and `%2B` is a plus. Only the undecoded path distinguishes them. */
function getPathBoard(c: AppContext): string {
  const decoded = c.req.param("board") ?? "";
  if (!decoded.includes("+")) return decoded;
  const plusSigns = c.req.path.match(/\+|%2B/gi) ?? [];
  return decoded
    .split("+")
    .reduceRight((rest, piece) => `${piece}${plusSigns.pop() === "+" ? " " : "+"}${rest}`);
}
