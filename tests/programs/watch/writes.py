# Writes to its arrays in many ways. A comment names the cells that a line is the last to change.
import sys
from collections import deque


def turned(rows):
    return [list(row) for row in zip(*rows[::-1])]


def main():
    n, m = map(int, input().split())
    grid = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    grid[0][0], grid[0][1] = grid[0][1], grid[0][0]  # grid[0][0] grid[0][1]
    grid[0][2] //= 2  # grid[0][2]
    row = grid[1]
    row[0] = 9  # grid[1][0]
    grid[1][1:] = [7, 8]  # grid[1][1] grid[1][2]
    letters = [list("#."), list(".#")]
    letters[-1][-1] = "S"  # letters[1][1]
    seen = [[[False] * 2 for _ in range(m)] for _ in range(n)]
    queue = deque([(1, 2)])
    while queue:
        r, c = queue.popleft()
        seen[r][c][1] = True  # seen[1][2][1]
    other = turned(grid)
    print(sum(map(sum, other)))


main()
