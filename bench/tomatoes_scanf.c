// Tomatoes as it is usually solved in C: scanf for each value, and breadth-first search with an array as the queue.
#include <stdio.h>

static int box[1000][1000];
static struct { int row, column; } queue[1000000];
static const int ROW_STEP[] = {0, 1, 0, -1}, COLUMN_STEP[] = {1, 0, -1, 0};

int main(void) {
  int rows, columns, back = 0, unripe = 0, days = 0;
  if (scanf("%d %d", &columns, &rows) != 2) return 1;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++) {
      if (scanf("%d", &box[row][column]) != 1) return 1;
      if (box[row][column] == 1) queue[back].row = row, queue[back++].column = column;
      unripe += box[row][column] == 0;
    }

  for (int front = 0; front < back; front++) {
    int row = queue[front].row, column = queue[front].column;
    for (int side = 0; side < 4; side++) {
      int r = row + ROW_STEP[side], c = column + COLUMN_STEP[side];
      if (r < 0 || r >= rows || c < 0 || c >= columns || box[r][c] != 0) continue;
      days = box[row][column];
      box[r][c] = days + 1;
      unripe--;
      queue[back].row = r, queue[back++].column = c;
    }
  }
  printf("%d\n", unripe > 0 ? -1 : days);
}
