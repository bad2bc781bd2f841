// Stops at the first reversal with 2k + 1, and keeps the board by column.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
const int slope[5][4] = {{0, 1, 2, 3}, {-1, -1, 1, 0}, {1, -1, -1, 2}, {3, 2, -1, -1}, {-1, 0, 3, -1}};

int main() {
  int cases, n;
  scanf("%d", &cases);
  for (int t = 1; t <= cases; t++) {
    scanf("%d", &n);
    int field[n][n], spare[2][n], best = 0;
    vector<int> sumX(11), sumY(11);
    for (int y = 0; y < n; y++)
      for (int x = 0; x < n; x++) {
        scanf("%d", &field[x][y]);
        if (field[x][y] > 5) sumX[field[x][y]] += x, sumY[field[x][y]] += y;
      }
    for (int sx = 0; sx < n; sx++)
      for (int sy = 0; sy < n; sy++)
        for (int first = 0; first < 4 && field[sx][sy] == 0; first++) {
          int x = sx, y = sy, d = first, k = 0;
          while (true) {
            x += dx[d], y += dy[d];
            int cell = x < 0 || y < 0 || x == n || y == n ? 5 : field[x][y];
            if (cell == -1 || (x == sx && y == sy)) break;
            if (cell > 5) {
              x = sumX[cell] - x, y = sumY[cell] - y;
            } else if (cell == 5 || slope[cell][d] < 0) {
              k = 2 * k + 1;
              break;
            } else if (cell > 0) {
              d = slope[cell][d], k++;
            }
          }
          best = max(best, k);
        }
    printf("#%d %d\n", t, best);
  }
}
