#include <algorithm>
#include <iostream>
#include <tuple>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};  // right, down, left, up
const int TURN[6][4] = {{}, {2, 0, 3, 1}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 3, 0, 1}};
int board[102][102];
pair<int, int> other[102][102];

int play(int sr, int sc, int d) {
  int r = sr, c = sc, score = 0;  // @start
  while (true) {
    r += DR[d], c += DC[d];  // @move
    int cell = board[r][c];  // @read
    if (cell == -1 || (r == sr && c == sc))  // @if-end
      return score;  // @end
    if (1 <= cell && cell <= 5) {  // @if-block
      d = TURN[cell][d];  // @turn
      score++;  // @score
    } else if (cell >= 6) {  // @if-wormhole
      tie(r, c) = other[r][c];  // @teleport
    }
  }
}

int main() {
  int cases, n;
  cin >> cases;
  for (int t = 1; t <= cases; t++) {
    cin >> n;
    pair<int, int> first[11] = {};
    for (int r = 0; r <= n + 1; r++)
      for (int c = 0; c <= n + 1; c++) {
        int &cell = board[r][c] = 5;
        if (1 <= r && r <= n && 1 <= c && c <= n) cin >> cell;
        if (cell < 6) continue;
        if (first[cell].first == 0) first[cell] = {r, c};
        other[r][c] = first[cell];
        other[first[cell].first][first[cell].second] = {r, c};
      }
    int best = 0;
    for (int r = 1; r <= n; r++)
      for (int c = 1; c <= n; c++)
        for (int d = 0; d < 4; d++)
          if (board[r][c] == 0) best = max(best, play(r, c, d));
    cout << '#' << t << ' ' << best << '\n';
  }
}
