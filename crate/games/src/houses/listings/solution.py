from collections import deque

DR, DC = (0, 1, 0, -1), (1, 0, -1, 0)  # right, down, left, up


def fill(start):
    size, queue = 1, deque([start])
    seen.add(start)
    while queue:
        r, c = queue.popleft()  # @visit
        for dr, dc in zip(DR, DC):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n):
                continue
            if town[nr][nc] == "1" and (nr, nc) not in seen:
                seen.add((nr, nc))
                queue.append((nr, nc))
                size += 1
    return size


n = int(input())
town = [input() for _ in range(n)]
seen, sizes = set(), []  # @start
for r in range(n):
    for c in range(n):
        if town[r][c] == "1" and (r, c) not in seen:
            sizes.append(fill((r, c)))  # @find
print(len(sizes))  # @count
for size in sorted(sizes):
    print(size)  # @print
