/* Writes to its arrays in many ways. A comment names the cells that a line is the last to change. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define SWAP(a, b) { int kept = a; a = b; b = kept; }
bool seen[2][3][2];

int main(void) {
  int n, m, sum = 0;
  scanf("%d %d", &n, &m);
  int **grid = malloc(n * sizeof *grid);
  for (int r = 0; r < n; r++) {
    grid[r] = malloc(m * sizeof(int));
    for (int c = 0; c < m; c++) scanf("%d", &grid[r][c]);
  }
  SWAP(grid[0][0], grid[0][1]);  // grid[0][0] grid[0][1]
  grid[0][2] /= 2;  // grid[0][2]
  int *row = grid[1];
  *row = 9;  // grid[1][0]
  row[1] = 7;  // grid[1][1]
  grid[1][2] += 2;  // grid[1][2]
  char letters[2][2] = {{'#', '.'}, {'.', '#'}};
  letters[1][1] = 'S';  // letters[1][1]
  seen[1][2][1] = true;  // seen[1][2][1]
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) sum += grid[r][c];
  printf("%d\n", sum);
  return 0;
}
