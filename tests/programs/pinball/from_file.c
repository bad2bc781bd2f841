#include <stdio.h>
#include <stdlib.h>

static const int turn[6][4] = {{0, 1, 2, 3}, {2, 0, 3, 1}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 3, 0, 1}};

int main(void) {
  FILE *in = fopen("sample_input.txt", "r");
  int count, n;
  fscanf(in, "%d", &count);
  for (int t = 1; t <= count; t++) {
    fscanf(in, "%d", &n);
    int width = n + 2, best = 0, sum[11] = {0}, move[] = {1, n + 2, -1, -n - 2};
    int *map = malloc(width * width * sizeof *map);
    for (int at = 0; at < width * width; at++) {
      map[at] = 5;
      if (at / width % (n + 1) && at % width % (n + 1)) fscanf(in, "%d", map + at);
      if (map[at] > 5) sum[map[at]] += at;
    }
    for (int launch = 0; launch < 4 * width * width; launch++) {
      int home = launch / 4, d = launch % 4, score = 0;
      if (map[home]) continue;
      for (int at = home + move[d]; at != home && map[at] >= 0; at += move[d]) {
        if (map[at] > 5) at = sum[map[at]] - at;
        else if (map[at]) d = turn[map[at]][d], score++;
      }
      if (score > best) best = score;
    }
    printf("#%d %d\n", t, best);
    free(map);
  }
}
