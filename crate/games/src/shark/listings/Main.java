import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 0, 1}, DC = {0, -1, 1, 0}; // up, left, right, down
    static final int WATER = 0, SHARK = 9;
    static int n;
    static int[][] sea;
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    // Returns the row, the column and the distance of the next fish, or null if there is none.
    static int[] nextMeal(int startRow, int startColumn, int size) {
        boolean[][] seen = new boolean[n][n];
        seen[startRow][startColumn] = true;
        List<int[]> wave = new ArrayList<>();
        wave.add(new int[] {startRow, startColumn});
        for (int distance = 1; !wave.isEmpty(); distance++) { // @search
            List<int[]> nextWave = new ArrayList<>();
            int[] meal = null;
            for (int[] cell : wave)
                for (int d = 0; d < 4; d++) {
                    int nr = cell[0] + DR[d], nc = cell[1] + DC[d];
                    if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                    if (seen[nr][nc] || sea[nr][nc] > size) continue;
                    seen[nr][nc] = true;
                    nextWave.add(new int[] {nr, nc});
                    if (sea[nr][nc] == WATER || sea[nr][nc] == size) continue;
                    if (meal == null || nr < meal[0] || nr == meal[0] && nc < meal[1])
                        meal = new int[] {nr, nc, distance}; // @choose
                }
            if (meal != null) return meal;
            wave = nextWave;
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        sea = new int[n][n];
        int[] shark = null;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                sea[r][c] = nextInt();
                if (sea[r][c] == SHARK) shark = new int[] {r, c};
            }

        sea[shark[0]][shark[1]] = WATER; // @start
        int size = 2, eaten = 0, seconds = 0;
        while ((shark = nextMeal(shark[0], shark[1], size)) != null) {
            seconds += shark[2]; // @swim
            sea[shark[0]][shark[1]] = WATER; // @eat
            if (++eaten == size) {
                size++; // @grow
                eaten = 0;
            }
        }
        System.out.println(seconds); // @end
    }
}
