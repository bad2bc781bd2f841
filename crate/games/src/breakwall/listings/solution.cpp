#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0}; // right, down, left, up

int search(int n, int m, const vector<string>& maze) {
    vector<vector<vector<int>>> distance(2, vector<vector<int>>(n, vector<int>(m)));
    distance[0][0][0] = 1;
    queue<array<int, 3>> waiting;
    waiting.push({0, 0, 0}); // @start
    while (!waiting.empty()) {
        auto [r, c, broken] = waiting.front(); // @visit
        waiting.pop();
        if (r == n - 1 && c == m - 1)
            return distance[broken][r][c]; // @arrive
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            int layer = broken + (maze[nr][nc] == '1');
            if (layer <= 1 && distance[layer][nr][nc] == 0) {
                distance[layer][nr][nc] = distance[broken][r][c] + 1;
                waiting.push({nr, nc, layer});
            }
        }
    }
    return -1; // @no-way
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> maze(n);
    for (string& row : maze) cin >> row;
    cout << search(n, m, maze) << "\n";
}
