// Writes to its arrays in many ways. A comment names the cells that a line is the last to change.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int grid[1001][1001];

void set(int *cell, int value) {
  *cell = value;  // grid[1][0]
}

int main() {
  int n, m;
  cin >> n >> m;
  memset(grid, -1, sizeof grid);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) cin >> grid[r][c];
  swap(grid[0][0], grid[0][1]);  // grid[0][0] grid[0][1]
  grid[0][2] /= 2;  // grid[0][2]
  set(&grid[1][0], 9);
  int *row = grid[1];
  row[1] = 7;  // grid[1][1]
  for (int i = 0; i < 2; i++) ++grid[1][2];  // grid[1][2]
  vector<string> letters = {"#.", ".#"};
  letters[1][1] = 'S';  // letters[1][1]
  vector<vector<vector<bool>>> seen(n, vector<vector<bool>>(m, vector<bool>(2)));
  seen[1][2][1] = true;  // seen[1][2][1]
  int sum = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) sum += grid[r][c];
  cout << sum << endl;
}
