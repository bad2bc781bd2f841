// The cell values in the judge's input format. The core's view of a case uses the same values.

export const BLACK_HOLE = -1;
/** The ring of walls around the board is made of square blocks too. */
export const SQUARE = 5;
export const WORMHOLES = [6, 7, 8, 9, 10];
