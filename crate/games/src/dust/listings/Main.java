import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1}; // up, right, down, left
    static final int PURIFIER = -1;
    static int rows, columns;
    static int[][] room;
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    static void spread() {
        int[][] after = new int[rows][];
        for (int r = 0; r < rows; r++) after[r] = room[r].clone();
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < columns; c++) {
                int share = room[r][c] / 5;
                for (int d = 0; d < 4 && share > 0; d++) {
                    int nr = r + DR[d], nc = c + DC[d];
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
                    if (room[nr][nc] == PURIFIER) continue;
                    after[nr][nc] += share;
                    after[r][c] -= share;
                }
            }
        room = after;
    }

    // The ring is shifted against the wind, so that no cell is overwritten before it is copied.
    static void blow(int row, int edge) {
        int step = edge > row ? 1 : -1, last = columns - 1;
        for (int r = row + step; r != edge; r += step) room[r][0] = room[r + step][0];
        for (int c = 0; c < last; c++) room[edge][c] = room[edge][c + 1];
        for (int r = edge; r != row; r -= step) room[r][last] = room[r - step][last];
        for (int c = last; c > 1; c--) room[row][c] = room[row][c - 1];
        room[row][1] = 0;
    }

    public static void main(String[] args) throws IOException {
        rows = nextInt();
        columns = nextInt();
        int seconds = nextInt();
        room = new int[rows][columns];
        for (int[] row : room)
            for (int c = 0; c < columns; c++) row[c] = nextInt();

        int upper = 0; // @start
        while (room[upper][0] != PURIFIER) upper++;
        for (int second = 1; second <= seconds; second++) {
            spread(); // @spread
            blow(upper, 0); // @blow
            blow(upper + 1, rows - 1);
        }
        int total = 0;
        for (int[] row : room)
            for (int dust : row) total += Math.max(dust, 0);
        System.out.println(total); // @end
    }
}
