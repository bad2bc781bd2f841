import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0}; // right, down, left, up
    static final int UNRIPE = 0, RIPE = 1;
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    public static void main(String[] args) throws IOException {
        int m = nextInt(), n = nextInt(); // the columns come first
        int[][] box = new int[n][m];
        int unripe = 0;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                box[r][c] = nextInt();
                if (box[r][c] == UNRIPE) unripe++;
                if (box[r][c] == RIPE) queue.add(new int[] {r, c}); // @start
            }

        int days = 0;
        while (!queue.isEmpty() && unripe > 0) {
            days++;
            for (int today = queue.size(); today > 0; today--) {
                int[] cell = queue.poll(); // @visit
                int r = cell[0], c = cell[1];
                for (int d = 0; d < 4; d++) {
                    int nr = r + DR[d], nc = c + DC[d];
                    if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                    if (box[nr][nc] == UNRIPE) {
                        box[nr][nc] = RIPE;
                        unripe--;
                        queue.add(new int[] {nr, nc});
                    }
                }
            }
        }
        if (unripe > 0)
            System.out.println(-1); // @never
        else
            System.out.println(days); // @end
    }
}
