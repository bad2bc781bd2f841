#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0}; // up, left, right, down
const int WATER = 0, SHARK = 9;
using Cell = pair<int, int>;
int n;
vector<vector<int>> sea;

// Returns the distance to the next fish, or 0 if there is none, and moves the shark there.
int swim(Cell& shark, int size) {
    vector<vector<bool>> seen(n, vector<bool>(n));
    seen[shark.first][shark.second] = true;
    vector<Cell> wave = {shark};
    for (int distance = 1; !wave.empty(); distance++) { // @search
        vector<Cell> nextWave, nearest;
        for (auto [r, c] : wave)
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (seen[nr][nc] || sea[nr][nc] > size) continue;
                seen[nr][nc] = true;
                nextWave.push_back({nr, nc});
                if (sea[nr][nc] != WATER && sea[nr][nc] < size) nearest.push_back({nr, nc});
            }
        if (!nearest.empty()) {
            shark = *min_element(nearest.begin(), nearest.end()); // @choose
            return distance;
        }
        wave = nextWave;
    }
    return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    sea.assign(n, vector<int>(n));
    Cell shark;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            cin >> sea[r][c];
            if (sea[r][c] == SHARK) shark = {r, c};
        }

    sea[shark.first][shark.second] = WATER; // @start
    int size = 2, eaten = 0, seconds = 0;
    while (int distance = swim(shark, size)) {
        seconds += distance; // @swim
        sea[shark.first][shark.second] = WATER; // @eat
        if (++eaten == size) {
            size++; // @grow
            eaten = 0;
        }
    }
    cout << seconds << "\n"; // @end
}
