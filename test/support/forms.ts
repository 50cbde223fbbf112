// Common formats of a board. Each takes rows of cells, with the blank already marked.

const joinRows = (rows, cellSeparator, rowSeparator) =>
  rows.map((row) => row.join(cellSeparator)).join(rowSeparator);

const padCells = (rows, filler) =>
  rows.map((row) => row.map((cell) => String(cell).padStart(2, filler)));

export const BLANK_MARKS = [0, "x", "X", "b", "_", ".", "*", "-", "#", "__", -1, "None", "null"];

export const FORMS = {
  slashes: (rows) => joinRows(rows, ",", "/"),
  lines: (rows) => joinRows(rows, " ", "\n"),
  semicolons: (rows) => joinRows(rows, ", ", "; "),
  hyphens: (rows) => joinRows(rows, "-", "\n"),
  pluses: (rows) => joinRows(rows, "+", "/"),
  json: (rows) => JSON.stringify(rows),
  prettyJson: (rows) => JSON.stringify(rows, null, 2),
  numpy: (rows) => `[[${joinRows(padCells(rows, " "), " ", "]\n [")}]]`,
  floats: (rows) => `[[${joinRows(rows, " ", "]\n [")}]]`.replace(/\d+/g, "$&."),
  call: (rows) => `start_state = np.array([[${joinRows(rows, ", ", "],\n  [")}]])`,
  braces: (rows) => `{{${joinRows(rows, ",", "},{")}}};`,
  csv: (rows) => `\ufeff${joinRows(rows, ",", "\r\n")}\r\n`,
  tabs: (rows) => joinRows(rows, "\t", "\r"),
  course: (rows) =>
    `Week 4\n# the start\n\n${joinRows(padCells(rows, " "), " ", " # a row\n")}\n\n`,
  markdown: (rows) => `| ${joinRows(rows, " | ", " |\n|---|---|\n| ")} |`,
  boxes: (rows) => `┌──┐\n│${joinRows(rows, "│", "│\n├──┤\n│")}│\n└──┘`,
  wide: (rows) =>
    joinRows(rows, "，", "\n").replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]),
};
