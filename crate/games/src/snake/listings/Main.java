import java.util.*;

public class Main {
  static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};  // right, down, left, up
  static final int EMPTY = 0, APPLE = 1, BODY = 2, WALL = 3;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int[][] board = new int[n + 2][n + 2];
    for (int i = 0; i <= n + 1; i++)
      board[0][i] = board[n + 1][i] = board[i][0] = board[i][n + 1] = WALL;
    for (int k = in.nextInt(); k > 0; k--) board[in.nextInt()][in.nextInt()] = APPLE;
    Map<Integer, Integer> turns = new HashMap<>();
    for (int l = in.nextInt(); l > 0; l--) turns.put(in.nextInt(), in.next().equals("D") ? 1 : 3);

    Deque<int[]> body = new ArrayDeque<>();
    body.addFirst(new int[] {1, 1});
    board[1][1] = BODY;
    int r = 1, c = 1, d = 0, time = 0;  // @start
    while (true) {
      time++;  // @tick
      r += DR[d]; c += DC[d];  // @move
      int cell = board[r][c];
      if (cell == BODY || cell == WALL)  // @if-end
        break;  // @end
      body.addFirst(new int[] {r, c});  // @push
      if (cell != APPLE) {  // @if-apple
        int[] tail = body.removeLast();  // @pop
        board[tail[0]][tail[1]] = EMPTY;  // @free
      }
      board[r][c] = BODY;  // @occupy
      if (turns.containsKey(time))  // @if-turn
        d = (d + turns.get(time)) % 4;  // @turn
    }
    System.out.println(time);
  }
}
