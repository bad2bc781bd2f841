// 뱀
#define _CRT_SECURE_NO_WARNINGS
#include <bits/stdc++.h>
using namespace std;

int board[101][101], turns[10200];

int main() {
	freopen("input.txt", "r", stdin);
	int n, k, r, c;
	char side;
	scanf_s("%d %d", &n, &k);
	while (k--) scanf_s("%d %d", &r, &c), board[r][c] = 2;
	scanf_s("%d", &k);
	while (k--) scanf_s("%d %c", &r, &side, 1), turns[r] = side == 'D' ? 1 : 3;
	queue<pair<int, int>> body;
	body.push({r = 1, c = 1});
	board[1][1] = 1;
	int second = 0;
	for (int d = 0;; d = (d + turns[second]) % 4) {
		second++;
		r += "1210"[d] - '1', c += "2101"[d] - '1';
		if (r < 1 || c < 1 || r > n || c > n || board[r][c] == 1) break;
		if (board[r][c] != 2) board[body.front().first][body.front().second] = 0, body.pop();
		board[r][c] = 1;
		body.push({r, c});
	}
	printf("%d\n", second);
	system("pause");
}
