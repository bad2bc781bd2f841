import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1}; // up, right, down, left
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;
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
        int n = nextInt(), m = nextInt();
        int r = nextInt(), c = nextInt(), d = nextInt();
        int[][] room = new int[n][m];
        for (int[] row : room)
            for (int i = 0; i < m; i++) row[i] = nextInt();

        int cleaned = 0; // @start
        while (true) {
            if (room[r][c] == DIRTY) {
                room[r][c] = CLEAN; // @clean
                cleaned++;
            }
            boolean hasDirtyNeighbour = false;
            for (int i = 0; i < 4; i++)
                if (room[r + DR[i]][c + DC[i]] == DIRTY) hasDirtyNeighbour = true;
            if (hasDirtyNeighbour) {
                d = (d + 3) % 4; // @turn
                if (room[r + DR[d]][c + DC[d]] == DIRTY) {
                    r += DR[d]; c += DC[d]; // @move
                }
            } else if (room[r - DR[d]][c - DC[d]] != WALL) {
                r -= DR[d]; c -= DC[d]; // @back
            } else {
                break; // @stop
            }
        }
        System.out.println(cleaned);
    }
}
