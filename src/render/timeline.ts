import type { Board } from "../puzzle/board.ts";

const PAUSE_SECONDS = 1.5;
const MAX_MOVE_SECONDS = 0.45;

/** Two frames at 60 Hz. */
const MIN_MOVE_SECONDS = 1 / 30;

/** A long solution speeds up, to take about this long. */
const TARGET_SECONDS = 30;

/** The fraction of a move's time during which its tile slides. */
const SLIDE_FRACTION = 0.75;

/** A tile stays in `cell` between two offsets of the animation. */
interface Keyframe {
  readonly cell: number;
  readonly percents: [start: number, end: number];
}

/** The keyframes of each tile that moves, in a loop that pauses at its start and at its end. */
export function createTimeline(board: Board, movedTiles: readonly number[]) {
  const moveSeconds = Math.max(
    MIN_MOVE_SECONDS,
    Math.min(MAX_MOVE_SECONDS, TARGET_SECONDS / movedTiles.length),
  );
  const seconds = 2 * PAUSE_SECONDS + movedTiles.length * moveSeconds;
  const getPercent = (moveCount: number) =>
    Number(((100 * (PAUSE_SECONDS + moveCount * moveSeconds)) / seconds).toFixed(3));

  const keyframesByTile = new Map<number, Keyframe[]>();
  let { blankIndex } = board;
  for (const [index, tile] of movedTiles.entries()) {
    const keyframes = keyframesByTile.get(tile) ?? [
      { cell: board.tiles.indexOf(tile), percents: [0, 100] },
    ];
    const previous = keyframes[keyframes.length - 1];
    previous.percents[1] = getPercent(index);
    keyframes.push({ cell: blankIndex, percents: [getPercent(index + SLIDE_FRACTION), 100] });
    keyframesByTile.set(tile, keyframes);
    blankIndex = previous.cell;
  }
  return { seconds: Number(seconds.toFixed(2)), keyframesByTile };
}
