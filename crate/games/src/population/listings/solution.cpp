#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0}; // right, down, left, up
int n, L, R;
vector<vector<int>> land;
vector<vector<bool>> seen;

vector<pair<int, int>> groupFrom(int startRow, int startColumn) {
    vector<pair<int, int>> group = {{startRow, startColumn}};
    seen[startRow][startColumn] = true;
    for (size_t i = 0; i < group.size(); i++) { // the list is the queue too
        auto [r, c] = group[i];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc]) continue;
            int difference = abs(land[r][c] - land[nr][nc]);
            if (L <= difference && difference <= R) { // @open
                seen[nr][nc] = true;
                group.push_back({nr, nc});
            }
        }
    }
    return group;
}

bool passDay() {
    bool hasMoved = false;
    seen.assign(n, vector<bool>(n));
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++) {
            if (seen[row][column]) continue;
            auto group = groupFrom(row, column); // @group
            if (group.size() == 1) continue;
            hasMoved = true;
            int people = 0;
            for (auto [r, c] : group) people += land[r][c];
            for (auto [r, c] : group)
                land[r][c] = people / group.size(); // @move
        }
    return hasMoved;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> L >> R;
    land.assign(n, vector<int>(n));
    for (auto& row : land)
        for (int& people : row) cin >> people;

    int days = 0; // @start
    while (passDay()) days++;
    cout << days << "\n"; // @end
}
