#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Board = vector<vector<int>>;
enum { UP, DOWN, LEFT, RIGHT };
int n;

// Returns cell i of a line, counted from the side that the tiles slide to.
int& cell(Board& board, int direction, int line, int i) {
    int along = direction == UP || direction == LEFT ? i : n - 1 - i;
    return direction == UP || direction == DOWN ? board[along][line] : board[line][along];
}

// The board is passed by value, so this changes a copy.
Board moved(Board board, int direction) {
    for (int line = 0; line < n; line++) {
        int placed = 0;
        bool canMerge = false;
        for (int i = 0; i < n; i++) {
            int tile = cell(board, direction, line, i);
            if (tile == 0) continue;
            cell(board, direction, line, i) = 0;
            if (canMerge && cell(board, direction, line, placed - 1) == tile) {
                cell(board, direction, line, placed - 1) += tile; // @merge
                canMerge = false;
            } else {
                cell(board, direction, line, placed++) = tile;
                canMerge = true;
            }
        }
    }
    return board;
}

int best(const Board& board, int movesLeft) {
    int largest = 0;
    for (auto& row : board) largest = max(largest, *max_element(row.begin(), row.end()));
    for (int direction = 0; direction < 4 && movesLeft > 0; direction++) {
        Board after = moved(board, direction); // @slide
        largest = max(largest, best(after, movesLeft - 1));
    }
    return largest;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    Board board(n, vector<int>(n)); // @start
    for (auto& row : board)
        for (int& tile : row) cin >> tile;
    cout << best(board, 5) << "\n"; // @end
}
