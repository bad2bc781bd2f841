import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0}; // right, down, left, up
    static int n;
    static char[][] town;
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    // A house that has been seen is taken off the map.
    static int fill(int startRow, int startColumn) {
        int size = 1;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startColumn});
        town[startRow][startColumn] = '0';
        while (!queue.isEmpty()) {
            int[] cell = queue.poll(); // @visit
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (town[nr][nc] == '1') {
                    town[nr][nc] = '0';
                    queue.add(new int[] {nr, nc});
                    size++;
                }
            }
        }
        return size;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        town = new char[n][];
        for (int r = 0; r < n; r++) town[r] = next().toCharArray();

        List<Integer> sizes = new ArrayList<>(); // @start
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (town[r][c] == '1')
                    sizes.add(fill(r, c)); // @find
        System.out.println(sizes.size()); // @count
        Collections.sort(sizes);
        for (int size : sizes)
            System.out.println(size); // @print
    }
}
