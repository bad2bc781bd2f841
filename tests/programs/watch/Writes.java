// Writes to its arrays in many ways. A comment names the cells that a line is the last to change.
package week3;

import java.util.*;

public class Writes {
  static int[][] grid;

  static void mark(boolean[][][] cells) {
    cells[1][2][1] = true;  // seen[1][2][1]
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    grid = new int[n][m];
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) grid[r][c] = in.nextInt();
    System.arraycopy(new int[] {2, 1}, 0, grid[0], 0, 2);  // grid[0][0] grid[0][1]
    grid[0][2] /= 2;  // grid[0][2]
    int[] row = grid[1];
    row[0] = 9;  // grid[1][0]
    Arrays.fill(row, 1, 2, 7);  // grid[1][1]
    for (int i = 0; i < 2; i++) ++grid[1][2];  // grid[1][2]
    char[][] letters = {"#.".toCharArray(), ".#".toCharArray()};
    letters[1][1] = 'S';  // letters[1][1]
    boolean[][][] seen = new boolean[n][m][2];
    mark(seen);
    int sum = 0;
    for (int[] each : grid)
      for (int value : each) sum += value;
    System.out.println(sum);
  }
}
