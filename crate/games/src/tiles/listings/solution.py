def slide(line):
    """Returns a line after its tiles have slid towards its start."""
    tiles, result = [tile for tile in line if tile], []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)  # @merge
        result.append(tile)
    return result + [0] * (n - len(result))


def moved(board, lines):
    after = [[0] * n for _ in range(n)]
    for cells in lines:
        for (r, c), tile in zip(cells, slide([board[r][c] for r, c in cells])):
            after[r][c] = tile
    return after


def best(board, moves_left):
    largest = max(map(max, board))
    if moves_left > 0:
        for lines in (UP, DOWN, LEFT, RIGHT):
            after = moved(board, lines)  # @slide
            largest = max(largest, best(after, moves_left - 1))
    return largest


n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]  # @start
# For each direction, the cells of each line, starting at the side that the tiles slide to.
UP = [[(r, c) for r in range(n)] for c in range(n)]
LEFT = [[(r, c) for c in range(n)] for r in range(n)]
DOWN, RIGHT = [cells[::-1] for cells in UP], [cells[::-1] for cells in LEFT]
print(best(board, 5))  # @end
