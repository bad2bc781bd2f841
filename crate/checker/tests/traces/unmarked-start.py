# Snake, without marking the starting cell.
size = int(input())
field = [[0] * size for _ in range(size)]
for _ in range(int(input())):
    row, column = map(int, input().split())
    field[row - 1][column - 1] = 1
turns = dict(input().split() for _ in range(int(input())))
body, way, time = [(0, 0)], 0, 0
while True:
    time += 1
    row, column = body[-1][0] + (0, 1, 0, -1)[way], body[-1][1] + (1, 0, -1, 0)[way]
    if not (0 <= row < size and 0 <= column < size) or field[row][column] == 2:
        break
    if field[row][column] == 0:
        tail_row, tail_column = body.pop(0)
        field[tail_row][tail_column] = 0
    field[row][column] = 2
    body.append((row, column))
    way = (way + {"D": 1, "L": 3}.get(turns.get(str(time)), 0)) % 4
print(time)
