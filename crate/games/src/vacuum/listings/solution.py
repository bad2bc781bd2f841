DR, DC = (-1, 0, 1, 0), (0, 1, 0, -1)  # up, right, down, left
DIRTY, WALL, CLEAN = 0, 1, 2

n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]

cleaned = 0  # @start
while True:
    if room[r][c] == DIRTY:
        room[r][c] = CLEAN  # @clean
        cleaned += 1
    if any(room[r + DR[i]][c + DC[i]] == DIRTY for i in range(4)):
        d = (d + 3) % 4  # @turn
        if room[r + DR[d]][c + DC[d]] == DIRTY:
            r, c = r + DR[d], c + DC[d]  # @move
    elif room[r - DR[d]][c - DC[d]] != WALL:
        r, c = r - DR[d], c - DC[d]  # @back
    else:
        break  # @stop
print(cleaned)
