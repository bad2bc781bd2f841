from collections import deque

DR, DC = (0, 1, 0, -1), (1, 0, -1, 0)  # right, down, left, up


def search(n, m, maze):
    distance = [[[0] * m for _ in range(n)] for _ in range(2)]
    distance[0][0][0] = 1
    queue = deque([(0, 0, 0)])  # @start
    while queue:
        r, c, broken = queue.popleft()  # @visit
        if (r, c) == (n - 1, m - 1):
            return distance[broken][r][c]  # @arrive
        for d in range(4):
            nr, nc = r + DR[d], c + DC[d]
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            layer = broken + (maze[nr][nc] == "1")
            if layer <= 1 and distance[layer][nr][nc] == 0:
                distance[layer][nr][nc] = distance[broken][r][c] + 1
                queue.append((nr, nc, layer))
    return -1  # @no-way


n, m = map(int, input().split())
print(search(n, m, [input() for _ in range(n)]))
