// Break a wall as it is usually solved in C: scanf for each digit, and breadth-first search with an array as the queue.
#include <stdio.h>

static int maze[1000][1000], distance[1000][1000][2];
static struct { int row, column, broken; } queue[2000000];
static const int ROW_STEP[] = {0, 1, 0, -1}, COLUMN_STEP[] = {1, 0, -1, 0};

int main(void) {
  int rows, columns, answer = -1;
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      if (scanf("%1d", &maze[row][column]) != 1) return 1;

  distance[0][0][0] = 1;
  for (int front = 0, back = 1; front < back; front++) {
    int row = queue[front].row, column = queue[front].column, broken = queue[front].broken;
    if (row == rows - 1 && column == columns - 1) {
      answer = distance[row][column][broken];
      break;
    }
    for (int side = 0; side < 4; side++) {
      int r = row + ROW_STEP[side], c = column + COLUMN_STEP[side];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      int layer = broken + maze[r][c];
      if (layer > 1 || distance[r][c][layer]) continue;
      distance[r][c][layer] = distance[row][column][broken] + 1;
      queue[back].row = r, queue[back].column = c, queue[back++].broken = layer;
    }
  }
  printf("%d\n", answer);
}
