// The judge's values for cells, which are also those of the core's view.

export const BLACK_HOLE = -1;
/** The ring round the board is made of these too. */
export const SQUARE = 5;
export const WORMHOLES = [6, 7, 8, 9, 10];
