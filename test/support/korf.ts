// Instances 1, 2, 12, 55 and 79 of R. Korf, "Depth-first iterative-deepening" (1985), with their
// published lengths. The goal is `first`.
export const KORF = [
  ["14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", 57],
  ["13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6", 55],
  ["14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45],
  ["13 8 14 3 9 1 0 7 15 5 4 10 12 2 6 11", 41],
  ["0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42],
];
