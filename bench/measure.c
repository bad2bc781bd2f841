// measure RUNS INPUT PROGRAM...: the median milliseconds and peak megabytes of whole processes.
// Node's own way of starting one takes longer than the runs being timed.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

int main(int count, char **arguments) {
  if (count < 4) return 2;
  int runs = atoi(arguments[1]), status;
  double times[runs];
  struct rusage usage;
  for (int run = 0; run < runs; run++) {
    double started = now();
    if (fork() == 0) {
      dup2(open(arguments[2], O_RDONLY), 0);
      for (int stream = 1; stream <= 2; stream++) dup2(open("/dev/null", O_WRONLY), stream);
      execv(arguments[3], arguments + 3);
      _exit(127);
    }
    if (wait3(&status, 0, &usage) < 0 || status != 0) return 1;
    times[run] = now() - started;
  }
  qsort(times, runs, sizeof *times, ascending);
  printf("%f %f\n", times[runs / 2], usage.ru_maxrss / 1024.0);
}
