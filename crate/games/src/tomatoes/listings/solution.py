from collections import deque

DR, DC = (0, 1, 0, -1), (1, 0, -1, 0)  # right, down, left, up
UNRIPE, RIPE = 0, 1

m, n = map(int, input().split())  # the columns come first
box = [list(map(int, input().split())) for _ in range(n)]
unripe = sum(row.count(UNRIPE) for row in box)
ripe = [(r, c) for r in range(n) for c in range(m) if box[r][c] == RIPE]

queue, days = deque(ripe), 0  # @start
while queue and unripe > 0:
    days += 1
    for _ in range(len(queue)):
        r, c = queue.popleft()  # @visit
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < n and 0 <= nc < m and box[nr][nc] == UNRIPE:
                box[nr][nc] = RIPE
                unripe -= 1
                queue.append((nr, nc))
if unripe > 0:
    print(-1)  # @never
else:
    print(days)  # @end
