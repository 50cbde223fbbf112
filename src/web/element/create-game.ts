import { parsePosition } from "../../notation/parse-position.ts";
import { parseSize } from "../../puzzle/size.ts";
import { scrambleLocally } from "../local-queries.ts";
import type { ScrambleRequest, SolverClient } from "../solver-client.ts";
import { Game } from "./game.ts";
import type { Puzzle } from "./options.ts";

/**
 * Synchronous unless the scramble needs metered search. Throws on invalid attributes, and resolves
 * to `undefined` if the API rejects `distance` as out of range.
 */
export function createGame(
  { board, size, distance, seed, goal }: Puzzle,
  solver: SolverClient,
  signal?: AbortSignal,
): Game | Promise<Game | undefined> {
  if (board) {
    return new Game(parsePosition(board, { goal, size: size ? parseSize(size) : undefined }));
  }
  const request = { size, goal, seed, distance: distance ? Number(distance) : undefined };
  return createLocalScramble(request) ?? fetchScramble(request, solver, signal);
}

function createLocalScramble(request: ScrambleRequest): Game | undefined {
  const scramble = scrambleLocally(request);
  if (!scramble) return;
  const game = new Game(parsePosition(scramble.board, { goal: scramble.goal }), scramble.seed);
  game.optimalLength = scramble.distance ?? undefined;
  return game;
}

async function fetchScramble(request: ScrambleRequest, solver: SolverClient, signal?: AbortSignal) {
  const { value, failure } = await solver.fetchScramble(request, signal);
  if (failure === "bad-parameter") return;
  if (value) {
    const game = new Game(value.position, value.seed);
    game.optimalLength = request.distance;
    return game;
  }
  // A scramble without `distance` needs no search, and still depends only on the seed.
  const standIn = createLocalScramble({ ...request, distance: undefined }) as Game;
  standIn.isStandIn = true;
  return standIn;
}
