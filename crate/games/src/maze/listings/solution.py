from collections import deque

DR, DC = (0, 1, 0, -1), (1, 0, -1, 0)  # right, down, left, up


def search(n, m, maze):
    distance = [[0] * m for _ in range(n)]
    distance[0][0] = 1
    queue = deque([(0, 0)])  # @start
    while queue:
        r, c = queue.popleft()  # @visit
        if (r, c) == (n - 1, m - 1):
            return distance[r][c]  # @arrive
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if maze[nr][nc] == "1" and distance[nr][nc] == 0:
                distance[nr][nc] = distance[r][c] + 1
                queue.append((nr, nc))


n, m = map(int, input().split())
print(search(n, m, [input() for _ in range(n)]))
