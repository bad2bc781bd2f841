#include <iostream>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1}; // up, right, down, left
const int DIRTY = 0, WALL = 1, CLEAN = 2;

int main() {
    int n, m, r, c, d;
    cin >> n >> m >> r >> c >> d;
    vector<vector<int>> room(n, vector<int>(m));
    for (auto& row : room)
        for (int& cell : row) cin >> cell;

    int cleaned = 0; // @start
    while (true) {
        if (room[r][c] == DIRTY) {
            room[r][c] = CLEAN; // @clean
            cleaned++;
        }
        bool hasDirtyNeighbour = false;
        for (int i = 0; i < 4; i++)
            if (room[r + DR[i]][c + DC[i]] == DIRTY) hasDirtyNeighbour = true;
        if (hasDirtyNeighbour) {
            d = (d + 3) % 4; // @turn
            if (room[r + DR[d]][c + DC[d]] == DIRTY) {
                r += DR[d]; c += DC[d]; // @move
            }
        } else if (room[r - DR[d]][c - DC[d]] != WALL) {
            r -= DR[d]; c -= DC[d]; // @back
        } else {
            break; // @stop
        }
    }
    cout << cleaned << "\n";
}
