import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0}; // right, down, left, up
    static int n, L, R;
    static int[][] land;
    static boolean[][] seen;
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    static List<int[]> groupFrom(int startRow, int startColumn) {
        List<int[]> group = new ArrayList<>();
        group.add(new int[] {startRow, startColumn});
        seen[startRow][startColumn] = true;
        for (int i = 0; i < group.size(); i++) { // the list is the queue too
            int r = group.get(i)[0], c = group.get(i)[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc]) continue;
                int difference = Math.abs(land[r][c] - land[nr][nc]);
                if (L <= difference && difference <= R) { // @open
                    seen[nr][nc] = true;
                    group.add(new int[] {nr, nc});
                }
            }
        }
        return group;
    }

    static boolean passDay() {
        boolean hasMoved = false;
        seen = new boolean[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (seen[r][c]) continue;
                List<int[]> group = groupFrom(r, c); // @group
                if (group.size() == 1) continue;
                hasMoved = true;
                int people = 0;
                for (int[] cell : group) people += land[cell[0]][cell[1]];
                for (int[] cell : group)
                    land[cell[0]][cell[1]] = people / group.size(); // @move
            }
        return hasMoved;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        L = nextInt();
        R = nextInt();
        land = new int[n][n];
        for (int[] row : land)
            for (int c = 0; c < n; c++) row[c] = nextInt();

        int days = 0; // @start
        while (passDay()) days++;
        System.out.println(days); // @end
    }
}
