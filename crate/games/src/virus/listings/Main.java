import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0}; // right, down, left, up
    static final int EMPTY = 0, WALL = 1, VIRUS = 2;
    static int n, m;
    static int[][] lab;
    static List<int[]> empty, viruses;
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    static int safeCells(int[]... walls) {
        int[][] copy = new int[n][];
        for (int r = 0; r < n; r++) copy[r] = lab[r].clone();
        for (int[] wall : walls)
            copy[wall[0]][wall[1]] = WALL; // @build
        int safe = empty.size() - walls.length;
        ArrayDeque<int[]> queue = new ArrayDeque<>(viruses);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int d = 0; d < 4; d++) {
                int nr = cell[0] + DR[d], nc = cell[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (copy[nr][nc] == EMPTY) {
                    copy[nr][nc] = VIRUS; // @spread
                    queue.add(new int[] {nr, nc});
                    safe--;
                }
            }
        }
        return safe;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        m = nextInt();
        lab = new int[n][m];
        empty = new ArrayList<>();
        viruses = new ArrayList<>();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                lab[r][c] = nextInt();
                if (lab[r][c] == EMPTY) empty.add(new int[] {r, c});
                if (lab[r][c] == VIRUS) viruses.add(new int[] {r, c});
            }

        int best = 0;
        for (int i = 0; i < empty.size(); i++) // @start
            for (int j = i + 1; j < empty.size(); j++)
                for (int k = j + 1; k < empty.size(); k++) {
                    int safe = safeCells(empty.get(i), empty.get(j), empty.get(k));
                    best = Math.max(best, safe); // @count
                }
        System.out.println(best); // @end
    }
}
