/** The scores of a board's launches, as the page shows them. */
export interface ScoreMap {
  /** Four a cell, as the core lists them; -1 where there is none. */
  scores: Int32Array;
  best: number;
  /** Each cell's highest score as a level from 1 to `HEAT_LEVELS`; 0 where there is none. */
  heat: Uint8Array;
}

export const HEAT_LEVELS = 13;

export function highestAt(scores: Int32Array, cell: number): number {
  return Math.max(
    scores[4 * cell] ?? -1,
    scores[4 * cell + 1] ?? -1,
    scores[4 * cell + 2] ?? -1,
    scores[4 * cell + 3] ?? -1,
  );
}

export function toScoreMap(scores: Int32Array, best: number): ScoreMap {
  const heat = new Uint8Array(scores.length / 4);
  const scale = (HEAT_LEVELS - 1) / Math.max(best, 1);
  for (let cell = 0; cell < heat.length; cell++) {
    const score = highestAt(scores, cell);
    heat[cell] = score < 0 ? 0 : 1 + score * scale;
  }
  return { scores, best, heat };
}
