#include <deque>
#include <iostream>
#include <map>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};  // right, down, left, up
enum Cell { EMPTY, APPLE, BODY, WALL };
Cell board[102][102];

int main() {
  int n, count;
  cin >> n >> count;
  for (int i = 0; i <= n + 1; i++)
    board[0][i] = board[n + 1][i] = board[i][0] = board[i][n + 1] = WALL;
  for (int r, c; count-- > 0 && cin >> r >> c;) board[r][c] = APPLE;
  map<int, int> turns;
  cin >> count;
  char side;
  for (int x; count-- > 0 && cin >> x >> side;) turns[x] = side == 'D' ? 1 : 3;

  deque<pair<int, int>> body = {{1, 1}};
  board[1][1] = BODY;
  int r = 1, c = 1, d = 0, time = 0;  // @start
  while (true) {
    time++;  // @tick
    r += DR[d], c += DC[d];  // @move
    Cell cell = board[r][c];
    if (cell == BODY || cell == WALL)  // @if-end
      break;  // @end
    body.push_front({r, c});  // @push
    if (cell != APPLE) {  // @if-apple
      auto [tr, tc] = body.back();
      body.pop_back();  // @pop
      board[tr][tc] = EMPTY;  // @free
    }
    board[r][c] = BODY;  // @occupy
    if (turns.count(time))  // @if-turn
      d = (d + turns[time]) % 4;  // @turn
  }
  cout << time << '\n';
}
