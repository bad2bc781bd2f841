import java.io.*;
import java.util.*;

public class Solution {
  static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};  // right, down, left, up
  static final int[][] TURN = {{}, {2, 0, 3, 1}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 3, 0, 1}};
  static int[][] board;
  static int[][][] other;

  static int play(int sr, int sc, int d) {
    int r = sr, c = sc, score = 0;  // @start
    while (true) {
      r += DR[d]; c += DC[d];  // @move
      int cell = board[r][c];  // @read
      if (cell == -1 || r == sr && c == sc)  // @if-end
        return score;  // @end
      if (1 <= cell && cell <= 5) {  // @if-block
        d = TURN[cell][d];  // @turn
        score++;  // @score
      } else if (cell >= 6) {  // @if-wormhole
        int[] end = other[r][c];
        r = end[0]; c = end[1];  // @teleport
      }
    }
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int cases = Integer.parseInt(in.readLine().trim());
    for (int t = 1; t <= cases; t++) {
      int n = Integer.parseInt(in.readLine().trim());
      board = new int[n + 2][n + 2];
      other = new int[n + 2][n + 2][];
      for (int[] row : board) Arrays.fill(row, 5);
      int[][] first = new int[11][];
      for (int r = 1; r <= n; r++) {
        StringTokenizer row = new StringTokenizer(in.readLine());
        for (int c = 1; c <= n; c++) {
          int cell = board[r][c] = Integer.parseInt(row.nextToken());
          if (cell < 6) continue;
          if (first[cell] == null) first[cell] = new int[] {r, c};
          other[r][c] = first[cell];
          other[first[cell][0]][first[cell][1]] = new int[] {r, c};
        }
      }
      int best = 0;
      for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
          for (int d = 0; d < 4; d++)
            if (board[r][c] == 0) best = Math.max(best, play(r, c, d));
      System.out.println("#" + t + " " + best);
    }
  }
}
