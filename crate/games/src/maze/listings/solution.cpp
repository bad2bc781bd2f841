#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0}; // right, down, left, up

int search(int n, int m, const vector<string>& maze) {
    vector<vector<int>> distance(n, vector<int>(m));
    distance[0][0] = 1;
    queue<pair<int, int>> waiting;
    waiting.push({0, 0}); // @start
    while (true) {
        auto [r, c] = waiting.front(); // @visit
        waiting.pop();
        if (r == n - 1 && c == m - 1)
            return distance[r][c]; // @arrive
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (maze[nr][nc] == '1' && distance[nr][nc] == 0) {
                distance[nr][nc] = distance[r][c] + 1;
                waiting.push({nr, nc});
            }
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> maze(n);
    for (string& row : maze) cin >> row;
    cout << search(n, m, maze) << "\n";
}
