#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0}; // right, down, left, up
const int EMPTY = 0, WALL = 1, VIRUS = 2;
using Cells = vector<pair<int, int>>;
int n, m;

// The board and the viruses are passed by value, so these are copies.
int safeCells(vector<vector<int>> lab, Cells waiting, Cells walls) {
    for (auto [r, c] : walls)
        lab[r][c] = WALL; // @build
    for (size_t i = 0; i < waiting.size(); i++) {
        auto [r, c] = waiting[i];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (lab[nr][nc] == EMPTY) {
                lab[nr][nc] = VIRUS; // @spread
                waiting.push_back({nr, nc});
            }
        }
    }
    int safe = 0;
    for (auto& row : lab) safe += count(row.begin(), row.end(), EMPTY);
    return safe;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    vector<vector<int>> lab(n, vector<int>(m));
    Cells empty, viruses;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            cin >> lab[r][c];
            if (lab[r][c] == EMPTY) empty.push_back({r, c});
            if (lab[r][c] == VIRUS) viruses.push_back({r, c});
        }

    int best = 0;
    for (size_t i = 0; i < empty.size(); i++) // @start
        for (size_t j = i + 1; j < empty.size(); j++)
            for (size_t k = j + 1; k < empty.size(); k++) {
                Cells walls = {empty[i], empty[j], empty[k]};
                best = max(best, safeCells(lab, viruses, walls)); // @count
            }
    cout << best << "\n"; // @end
}
