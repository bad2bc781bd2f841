import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int UP = 0, DOWN = 1, LEFT = 2, RIGHT = 3;
    static int n;
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    // Returns a line after its tiles have slid towards its start.
    static int[] slide(int[] line) {
        int[] result = new int[n];
        int placed = 0;
        boolean canMerge = false;
        for (int tile : line) {
            if (tile == 0) continue;
            if (canMerge && result[placed - 1] == tile) {
                result[placed - 1] += tile; // @merge
                canMerge = false;
            } else {
                result[placed++] = tile;
                canMerge = true;
            }
        }
        return result;
    }

    static int[][] moved(int[][] board, int direction) {
        boolean isVertical = direction == UP || direction == DOWN;
        boolean isReversed = direction == DOWN || direction == RIGHT;
        int[][] after = new int[n][n];
        for (int line = 0; line < n; line++) {
            int[] tiles = new int[n];
            for (int i = 0; i < n; i++)
                tiles[isReversed ? n - 1 - i : i] = isVertical ? board[i][line] : board[line][i];
            tiles = slide(tiles);
            for (int i = 0; i < n; i++) {
                int tile = tiles[isReversed ? n - 1 - i : i];
                if (isVertical) after[i][line] = tile;
                else after[line][i] = tile;
            }
        }
        return after;
    }

    static int best(int[][] board, int movesLeft) {
        int largest = 0;
        for (int[] row : board)
            for (int tile : row) largest = Math.max(largest, tile);
        for (int direction = 0; direction < 4 && movesLeft > 0; direction++) {
            int[][] after = moved(board, direction); // @slide
            largest = Math.max(largest, best(after, movesLeft - 1));
        }
        return largest;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        int[][] board = new int[n][n]; // @start
        for (int[] row : board)
            for (int c = 0; c < n; c++) row[c] = nextInt();
        System.out.println(best(board, 5)); // @end
    }
}
