#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0}; // right, down, left, up
int n;
vector<string> town;

// A house that has been seen is taken off the map.
int fillFrom(int startRow, int startColumn) {
    int size = 1;
    queue<pair<int, int>> waiting;
    waiting.push({startRow, startColumn});
    town[startRow][startColumn] = '0';
    while (!waiting.empty()) {
        auto [r, c] = waiting.front(); // @visit
        waiting.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (town[nr][nc] == '1') {
                town[nr][nc] = '0';
                waiting.push({nr, nc});
                size++;
            }
        }
    }
    return size;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    town.resize(n);
    for (string& row : town) cin >> row;

    vector<int> sizes; // @start
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (town[r][c] == '1')
                sizes.push_back(fillFrom(r, c)); // @find
    cout << sizes.size() << "\n"; // @count
    sort(sizes.begin(), sizes.end());
    for (int size : sizes)
        cout << size << "\n"; // @print
}
