DR, DC = (0, 1, 0, -1), (1, 0, -1, 0)  # right, down, left, up
TURN = (None, (2, 0, 3, 1), (2, 3, 1, 0), (1, 3, 0, 2), (3, 2, 0, 1), (2, 3, 0, 1))


def play(board, other, start, d):
    (r, c), score = start, 0  # @start
    while True:
        r, c = r + DR[d], c + DC[d]  # @move
        cell = board[r][c]  # @read
        if cell == -1 or (r, c) == start:  # @if-end
            return score  # @end
        if 1 <= cell <= 5:  # @if-block
            d = TURN[cell][d]  # @turn
            score += 1  # @score
        elif cell >= 6:  # @if-wormhole
            r, c = other[r, c]  # @teleport


for t in range(1, int(input()) + 1):
    n = int(input())
    rows = [[5, *map(int, input().split()), 5] for _ in range(n)]
    board = [[5] * (n + 2), *rows, [5] * (n + 2)]
    cells = [(r, c) for r in range(1, n + 1) for c in range(1, n + 1)]
    first, other = {}, {}
    for r, c in cells:
        if board[r][c] >= 6:
            end = first.setdefault(board[r][c], (r, c))
            other[end], other[r, c] = (r, c), end
    empty = [(r, c) for r, c in cells if board[r][c] == 0]
    scores = (play(board, other, start, d) for start in empty for d in range(4))
    print(f"#{t} {max(scores, default=0)}")
