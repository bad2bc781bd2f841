DR, DC = (-1, 0, 0, 1), (0, -1, 1, 0)  # up, left, right, down
WATER, SHARK = 0, 9


def next_meal(start, size):
    wave, seen, distance = [start], {start}, 0
    while wave:
        earlier, wave, distance = wave, [], distance + 1  # @search
        for r, c in earlier:
            for d in range(4):
                nr, nc = r + DR[d], c + DC[d]
                if not (0 <= nr < n and 0 <= nc < n) or (nr, nc) in seen:
                    continue
                if sea[nr][nc] <= size:
                    seen.add((nr, nc))
                    wave.append((nr, nc))
        nearest = [(r, c) for r, c in wave if WATER < sea[r][c] < size]
        if nearest:
            return min(nearest), distance  # @choose
    return None, 0


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
r, c = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == SHARK)
sea[r][c] = WATER  # @start
size, eaten, seconds = 2, 0, 0
while True:
    fish, distance = next_meal((r, c), size)
    if fish is None:
        break
    (r, c), seconds = fish, seconds + distance  # @swim
    sea[r][c], eaten = WATER, eaten + 1  # @eat
    if eaten == size:
        size, eaten = size + 1, 0  # @grow
print(seconds)  # @end
