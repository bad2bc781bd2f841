#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1}; // up, right, down, left
const int PURIFIER = -1;
int rows, columns;
vector<vector<int>> room;

void spread() {
    vector<vector<int>> after = room;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            int share = room[r][c] / 5;
            for (int d = 0; d < 4 && share > 0; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
                if (room[nr][nc] == PURIFIER) continue;
                after[nr][nc] += share;
                after[r][c] -= share;
            }
        }
    room.swap(after);
}

// The ring is shifted against the wind, so that no cell is overwritten before it is copied.
void blow(int row, int edge) {
    int step = edge > row ? 1 : -1, last = columns - 1;
    for (int r = row + step; r != edge; r += step) room[r][0] = room[r + step][0];
    for (int c = 0; c < last; c++) room[edge][c] = room[edge][c + 1];
    for (int r = edge; r != row; r -= step) room[r][last] = room[r - step][last];
    for (int c = last; c > 1; c--) room[row][c] = room[row][c - 1];
    room[row][1] = 0;
}

int main() {
    int seconds;
    cin >> rows >> columns >> seconds;
    room.assign(rows, vector<int>(columns));
    for (auto& row : room)
        for (int& dust : row) cin >> dust;

    int upper = 0; // @start
    while (room[upper][0] != PURIFIER) upper++;
    for (int second = 1; second <= seconds; second++) {
        spread(); // @spread
        blow(upper, 0); // @blow
        blow(upper + 1, rows - 1);
    }
    int total = 0;
    for (auto& row : room)
        for (int dust : row) total += max(dust, 0);
    cout << total << "\n"; // @end
}
