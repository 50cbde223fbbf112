// The commands that convert a board, with no search.

import { runRank, runUnrank } from "../../queries/rank.ts";
import { renderBoardSvg } from "../../render/svg.ts";
import { parseInputPosition } from "../entries.ts";
import { parseSettingFlags } from "../flags.ts";
import { readSingleInput } from "../inputs.ts";
import type { Runtime } from "../runtime.ts";

interface BoardFlags {
  file?: string;
  json?: boolean;
}

export async function runDrawCommand({ output }: Runtime, args: string[], flags: BoardFlags) {
  const settings = parseSettingFlags(flags);
  const position = parseInputPosition(await readSingleInput(args, flags.file), settings);
  await output.write(renderBoardSvg(position, settings.theme));
}

export async function runRankCommand({ output }: Runtime, args: string[], flags: BoardFlags) {
  const settings = parseSettingFlags(flags);
  const { board } = parseInputPosition(await readSingleInput(args, flags.file), settings);
  const result = runRank(board);
  await output.print(JSON.stringify(flags.json ? result : result.rank));
}

export async function runUnrankCommand({ output }: Runtime, rank: string, flags: BoardFlags) {
  const result = runUnrank(rank, parseSettingFlags(flags));
  await output.print(flags.json ? JSON.stringify(result) : result.board);
}
