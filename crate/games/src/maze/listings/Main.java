import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0}; // right, down, left, up
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    static int search(int n, int m, String[] maze) {
        int[][] distance = new int[n][m];
        distance[0][0] = 1;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0}); // @start
        while (true) {
            int[] cell = queue.poll(); // @visit
            int r = cell[0], c = cell[1];
            if (r == n - 1 && c == m - 1)
                return distance[r][c]; // @arrive
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (maze[nr].charAt(nc) == '1' && distance[nr][nc] == 0) {
                    distance[nr][nc] = distance[r][c] + 1;
                    queue.add(new int[] {nr, nc});
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        String[] maze = new String[n];
        for (int r = 0; r < n; r++) maze[r] = next();
        System.out.println(search(n, m, maze));
    }
}
