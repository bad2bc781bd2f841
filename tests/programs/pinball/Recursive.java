import java.util.Scanner;

/* One call a move, and all output at the end. */
class Solution_5650 {
	static final int[][] TURN = {{0, 1, 2, 3}, {2, 0, 3, 1}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 3, 0, 1}};
	static int[][] map;
	static int n, homeRow, homeColumn;
	static int[] rowSum, columnSum;

	static int roll(int r, int c, int d) {
		r += d % 2 * (2 - d);
		c += (d + 1) % 2 * (1 - d);
		int cell = r < 0 || c < 0 || r == n || c == n ? 5 : map[r][c];
		if (cell < 0 || r == homeRow && c == homeColumn) return 0;
		if (cell > 5) return roll(rowSum[cell] - r, columnSum[cell] - c, d);
		return roll(r, c, TURN[cell][d]) + (cell > 0 ? 1 : 0);
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		StringBuilder out = new StringBuilder();
		for (int t = 1, count = in.nextInt(); t <= count; t++) {
			n = in.nextInt();
			map = new int[n][n];
			rowSum = new int[11];
			columnSum = new int[11];
			for (int at = 0; at < n * n; at++) {
				int cell = map[at / n][at % n] = in.nextInt();
				if (cell > 5) rowSum[cell] += at / n;
				if (cell > 5) columnSum[cell] += at % n;
			}
			int best = Integer.MIN_VALUE;
			for (homeRow = 0; homeRow < n; homeRow++)
				for (homeColumn = 0; homeColumn < n; homeColumn++)
					for (int d = 0; d < 4; d++)
						if (map[homeRow][homeColumn] == 0) best = Math.max(best, roll(homeRow, homeColumn, d));
			out.append("#").append(t).append(" ").append(best).append("\n");
		}
		System.out.print(out);
	}
}
