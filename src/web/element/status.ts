import { isSolvable } from "../../puzzle/goal.ts";
import { applyMoves } from "../../puzzle/moves.ts";
import { TILE_DIRECTIONS } from "../board/directions.ts";
import type { Translate } from "../messages.ts";
import type { GameController } from "./controller.ts";
import type { Game } from "./game.ts";

/** The text of the live region under the board. */
export function formatStatus(
  { game, command, isWaiting }: GameController,
  translate: Translate,
  showsNumbers = true,
): string {
  if (isWaiting && (command === "open" || command === "shuffle")) return translate("shuffling");
  if (!game) return "";
  if (game.isSolved) return formatSolvedStatus(game, command === "solve", translate);

  const played = translate("moves", { count: game.moves.length });
  if (isWaiting) return `${played} · ${translate("thinking")}`;
  if (command === "shuffle") return `${translate("newPuzzle")} · ${played}`;
  if (!game.plan || (command !== "hint" && command !== "solve")) return played;

  const { moves, optimal } = game.plan;
  const remaining = translate(optimal ? "remaining" : "remainingAtMost", { count: moves.length });
  if (command === "solve") return `${played} · ${remaining}`;
  const [tile] = applyMoves(game.board, moves[0]).movedTiles;
  const direction = translate(TILE_DIRECTIONS[moves[0]].name);
  return `${translate(showsNumbers ? "slideTile" : "slideMarked", { tile, direction })} · ${remaining}`;
}

function formatSolvedStatus(game: Game, isSolvedByPlayback: boolean, translate: Translate): string {
  const { optimalLength } = game;
  const count = game.moves.length;
  if (count === 0) return translate("atGoal");
  if (isSolvedByPlayback) return translate("solvedForYou", { count });
  if (game.assisted) return translate("solvedWithHelp", { count });
  if (count === optimalLength) return translate("solvedShortest", { count });
  const comparison = optimalLength ? ` ${translate("shortest", { count: optimalLength })}` : "";
  return translate("solved", { count }) + comparison;
}

/** The text of the alert, if there is an error or a warning. */
export function formatAlert(
  { game, error, session }: GameController,
  translate: Translate,
): string | undefined {
  const count = session.puzzle.distance;
  if (game && !isSolvable(game)) return translate("unsolvable");
  if (error) return translate(error.key, { count, detail: error.detail });
  return game?.isStandIn ? translate("standIn", { count }) : undefined;
}
