from itertools import combinations

DR, DC = (0, 1, 0, -1), (1, 0, -1, 0)  # right, down, left, up
EMPTY, WALL, VIRUS = 0, 1, 2


def safe_cells(walls):
    copy = [row[:] for row in lab]
    for r, c in walls:
        copy[r][c] = WALL  # @build
    queue = viruses[:]
    for r, c in queue:  # the list grows while it is read
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < n and 0 <= nc < m and copy[nr][nc] == EMPTY:
                copy[nr][nc] = VIRUS  # @spread
                queue.append((nr, nc))
    return sum(row.count(EMPTY) for row in copy)


n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
empty = [(r, c) for r in range(n) for c in range(m) if lab[r][c] == EMPTY]
viruses = [(r, c) for r in range(n) for c in range(m) if lab[r][c] == VIRUS]
best = 0
for walls in combinations(empty, 3):  # @start
    best = max(best, safe_cells(walls))  # @count
print(best)  # @end
