DR, DC = (0, 1, 0, -1), (1, 0, -1, 0)  # right, down, left, up


def group_from(start, seen):
    group = [start]
    seen.add(start)
    for r, c in group:  # the list grows while it is read, so it is the queue too
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < n) or (nr, nc) in seen:
                continue
            if L <= abs(land[r][c] - land[nr][nc]) <= R:  # @open
                seen.add((nr, nc))
                group.append((nr, nc))
    return group


n, L, R = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n)]
days = 0  # @start
while True:
    seen, has_moved = set(), False
    for start in cells:
        if start in seen:
            continue
        group = group_from(start, seen)  # @group
        if len(group) > 1:
            has_moved = True
            average = sum(land[r][c] for r, c in group) // len(group)
            for r, c in group:
                land[r][c] = average  # @move
    if not has_moved:
        break
    days += 1
print(days)  # @end
