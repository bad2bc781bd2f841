package week3.시뮬레이션;

import java.awt.Point;
import java.io.*;
import java.util.*;
import week2.Unused;

// 뱀: 몸통을 큐에 넣는다. C:/work
class 몸통 {
	static final Deque<Point> cells = new ArrayDeque<>();
}

public class 백준_3190_뱀 {
	static int time;
	static final StringBuilder out = new StringBuilder();

	public static void main(String[] args) throws IOException {
		System.setIn(new FileInputStream("res/입력.txt"));
		Scanner in = new Scanner(System.in);
		int n = in.nextInt();
		int[][] map = new int[n][n];
		for (int k = in.nextInt(); k > 0; k--)
			map[in.nextInt() - 1][in.nextInt() - 1] = 2;
		int[] turn = new int[10200];
		for (int l = in.nextInt(); l > 0; l--)
			turn[in.nextInt()] = in.next().charAt(0) == 'D' ? 1 : 3;
		int[] dy = {0, 1, 0, -1}, dx = {1, 0, -1, 0};
		int y = 0, x = 0, d = 0;
		몸통.cells.add(new Point(0, 0));
		map[0][0] = 1;
		do {
			time++;
			y += dy[d];
			x += dx[d];
			if (y < 0 || x < 0 || y >= n || x >= n || map[y][x] == 1) {
				System.out.println(out.append(time));
				System.exit(0);
			}
			if (map[y][x] != 2) {
				Point tail = 몸통.cells.poll();
				map[tail.y][tail.x] = 0;
			}
			map[y][x] = 1;
			몸통.cells.add(new Point(x, y));
			d = (d + turn[time]) % 4;
		} while (time > 0);
	}
}
