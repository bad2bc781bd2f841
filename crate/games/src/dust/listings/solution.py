DR, DC = (-1, 0, 1, 0), (0, 1, 0, -1)  # up, right, down, left
PURIFIER = -1

rows, columns, seconds = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(rows)]


def spread():
    after = [row[:] for row in room]
    for r in range(rows):
        for c in range(columns):
            share = room[r][c] // 5
            if share <= 0:
                continue
            for d in range(4):
                nr, nc = r + DR[d], c + DC[d]
                if 0 <= nr < rows and 0 <= nc < columns and room[nr][nc] != PURIFIER:
                    after[nr][nc] += share
                    after[r][c] -= share
    return after


# The ring is shifted against the wind, so that no cell is overwritten before it is copied.
def blow(row, edge):
    step, last = (1 if edge > row else -1), columns - 1
    for r in range(row + step, edge, step):
        room[r][0] = room[r + step][0]
    for c in range(last):
        room[edge][c] = room[edge][c + 1]
    for r in range(edge, row, -step):
        room[r][last] = room[r - step][last]
    for c in range(last, 1, -1):
        room[row][c] = room[row][c - 1]
    room[row][1] = 0


upper = [row[0] for row in room].index(PURIFIER)  # @start
for second in range(1, seconds + 1):
    room = spread()  # @spread
    blow(upper, 0)  # @blow
    blow(upper + 1, rows - 1)
total = sum(dust for row in room for dust in row if dust > 0)
print(total)  # @end
