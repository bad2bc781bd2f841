/* The functions that probes call in C and C++. Each note is written at once, so that a crash loses none. */
#include <stdio.h>
#include <stdlib.h>

#define GRIDSTEP_NONE (-2000000000)
static long gridstep_count;

static inline int gridstep_has_room(void) {
  if (++gridstep_count == GRIDSTEP_MAX_NOTES + 1) fputs("@@cut\n", stderr);
  if (gridstep_count > 4 * GRIDSTEP_MAX_NOTES) _Exit(0);
  return gridstep_count <= GRIDSTEP_MAX_NOTES;
}

static inline int gridstep_round(int site) {
  if (gridstep_has_room()) fprintf(stderr, "@@%d\n", site);
  return 0;
}

static inline void gridstep_note(int site, long long row, long long column, long long value) {
  if (!gridstep_has_room()) return;
  if (value == GRIDSTEP_NONE) fprintf(stderr, "@@%d %lld %lld\n", site, row, column);
  else fprintf(stderr, "@@%d %lld %lld %lld\n", site, row, column, value);
}

/* GRIDSTEP_OF converts a value to a number, or to GRIDSTEP_NONE if its type is not numeric. */
#ifdef __cplusplus
static inline long long gridstep_number(long long value) { return value; }
template <class T> auto gridstep_of(const T& value, int) -> decltype(gridstep_number(value)) { return value; }
template <class T> long long gridstep_of(const T&, long) { return GRIDSTEP_NONE; }
#define GRIDSTEP_OF(value) gridstep_of(value, 0)
#else
#define GRIDSTEP_OF(x) \
  _Generic((x), _Bool: (x), char: (x), short: (x), int: (x), unsigned: (x), long: (x), long long: (x), default: GRIDSTEP_NONE)
#endif

#define GRIDSTEP_AT(site, row, column) gridstep_note(site, GRIDSTEP_OF(row), GRIDSTEP_OF(column), GRIDSTEP_NONE)
#define GRIDSTEP_SEE(site, row, column, value) gridstep_note(site, GRIDSTEP_OF(row), GRIDSTEP_OF(column), GRIDSTEP_OF(value))
