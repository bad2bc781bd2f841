#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0}; // right, down, left, up
const int UNRIPE = 0, RIPE = 1;

int main() {
    ios::sync_with_stdio(false);
    int m, n, unripe = 0;
    cin >> m >> n; // the columns come first
    vector<vector<int>> box(n, vector<int>(m));
    queue<pair<int, int>> waiting;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            cin >> box[r][c];
            if (box[r][c] == UNRIPE) unripe++;
            if (box[r][c] == RIPE) waiting.push({r, c}); // @start
        }

    int days = 0;
    while (!waiting.empty() && unripe > 0) {
        days++;
        for (int today = waiting.size(); today > 0; today--) {
            auto [r, c] = waiting.front(); // @visit
            waiting.pop();
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (box[nr][nc] == UNRIPE) {
                    box[nr][nc] = RIPE;
                    unripe--;
                    waiting.push({nr, nc});
                }
            }
        }
    }
    if (unripe > 0)
        cout << -1 << "\n"; // @never
    else
        cout << days << "\n"; // @end
}
