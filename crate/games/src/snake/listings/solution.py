from collections import deque

DR, DC = (0, 1, 0, -1), (1, 0, -1, 0)  # right, down, left, up
EMPTY, APPLE, BODY, WALL = range(4)

n = int(input())
board = [[WALL] * (n + 2) for _ in range(n + 2)]
for row in board[1:-1]:
    row[1:-1] = [EMPTY] * n
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r][c] = APPLE
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = 1 if side == "D" else 3

body = deque([(1, 1)])
board[1][1] = BODY
r, c, d, time = 1, 1, 0, 0  # @start
while True:
    time += 1  # @tick
    r, c = r + DR[d], c + DC[d]  # @move
    if board[r][c] in (BODY, WALL):  # @if-end
        break  # @end
    body.appendleft((r, c))  # @push
    if board[r][c] != APPLE:  # @if-apple
        tr, tc = body.pop()  # @pop
        board[tr][tc] = EMPTY  # @free
    board[r][c] = BODY  # @occupy
    if time in turns:  # @if-turn
        d = (d + turns[time]) % 4  # @turn
print(time)
