// The baselines: try every launch. With -DSHORTCUT a launch stops at its first reversal, since after
// k slopes the ball would only retrace its path for 2k + 1.
#include <stdio.h>

enum { WIDTH = 1002 };
static const int STEP[4] = {1, WIDTH, -1, -WIDTH};
static const int TURN[6][4] = {{0}, {2, 0, 3, 1}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 3, 0, 1}};
static signed char board[WIDTH * WIDTH];
// The sum of each wormhole's two positions: less one of them, it gives the other.
static int ends[11];

static int play(int start, int direction) {
  for (int at = start, score = 0;;) {
    int cell = board[at += STEP[direction]];
    if (at == start || cell < 0) return score;
    if (cell > 5) {
      at = ends[cell] - at;
    } else if (cell > 0) {
#ifdef SHORTCUT
      if (TURN[cell][direction] == (direction ^ 2)) return 2 * score + 1;
#endif
      direction = TURN[cell][direction];
      score++;
    }
  }
}

int main(void) {
  int cases, n;
  if (scanf("%d", &cases) != 1) return 1;
  for (int t = 1; t <= cases && scanf("%d", &n) == 1; t++) {
    for (int number = 6; number <= 10; number++) ends[number] = 0;
    for (int r = 0; r <= n + 1; r++)
      for (int c = 0; c <= n + 1; c++) {
        int cell = 5;
        if (r >= 1 && r <= n && c >= 1 && c <= n && scanf("%d", &cell) != 1) return 1;
        board[r * WIDTH + c] = cell;
        if (cell > 5) ends[cell] += r * WIDTH + c;
      }
    int best = 0;
    for (int r = 1; r <= n; r++)
      for (int at = r * WIDTH + 1; at <= r * WIDTH + n; at++)
        for (int direction = 0; direction < 4 && board[at] == 0; direction++) {
          int score = play(at, direction);
          if (score > best) best = score;
        }
    printf("#%d %d\n", t, best);
  }
}
