# Tests for the wall before it moves, and counts from 0.
WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
BLOCKS = {1: [1, 3, 0, 2], 2: [3, 0, 1, 2], 3: [2, 0, 3, 1], 4: [1, 2, 3, 0], 5: [1, 0, 3, 2]}

for case in range(1, int(input()) + 1):
    n = int(input())
    grid = [list(map(int, input().split())) for _ in range(n)]
    best = 0
    for i in range(n):
        for j in range(n):
            if grid[i][j] != 0:
                continue
            for first in range(4):
                y, x, way, score = i, j, first, 0
                while True:
                    if 0 <= y + WAYS[way][0] < n and 0 <= x + WAYS[way][1] < n:
                        y += WAYS[way][0]
                        x += WAYS[way][1]
                    else:
                        way, score = way ^ 1, score + 1
                    here = grid[y][x]
                    if here == -1 or (y, x) == (i, j):
                        break
                    if here > 5:
                        y, x = next((a, b) for a in range(n) for b in range(n) if grid[a][b] == here and (a, b) != (y, x))
                    elif here:
                        way, score = BLOCKS[here][way], score + 1
                best = max(best, score)
    print(f"#{case} {best}")
