# Pinball. It never reads a wall's cell, and it drops a ball at the bottom and right walls.
TURNS = (None, (2, 0, 3, 1), (2, 3, 1, 0), (1, 3, 0, 2), (3, 2, 0, 1), (2, 3, 0, 1))


def play(row, column, way):
    start, score = (row, column), 0
    while True:
        row, column = row + (0, 1, 0, -1)[way], column + (1, 0, -1, 0)[way]
        if row == size or column == size:
            return 0
        if row < 0 or column < 0:
            return 2 * score + 1
        cell = board[row][column]
        if cell == -1 or (row, column) == start:
            return score
        if cell > 5:
            row, column = next(end for end in ends[cell] if end != (row, column))
        elif cell > 0:
            way, score = TURNS[cell][way], score + 1


for case in range(int(input())):
    size, best, ends = int(input()), 0, {}
    board = [list(map(int, input().split())) for _ in range(size)]
    for r, cells in enumerate(board):
        for c, value in enumerate(cells):
            ends.setdefault(value, []).append((r, c))
    for r, c in ends.get(0, []):
        for d in range(4):
            best = max(best, play(r, c, d))
    print(f"#{case + 1} {best}")
