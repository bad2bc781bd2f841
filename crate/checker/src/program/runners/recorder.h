/* Records a C or C++ program's arrays. crate/checker/src/recording/trace.rs describes the events that it writes.

   It keeps a copy of each array, called its shadow. A statement says which cells it touches, and when it has ended they
   are compared with their shadows. A statement that may write anywhere, such as a memset, has all arrays compared.

   It uses built-in functions and no header but stdio.h, because other headers declare names that programs use too. */
#include <stdio.h>

/* One dimension of an array. `open` returns a list's items and their number. A built-in array has no `open`. */
typedef const void *gridstep_opener(const void *list, size_t *length);
typedef struct {
  gridstep_opener *open;
  size_t length, item_size;
} gridstep_level;

/* `kind` is that of the cells: i for signed, u for unsigned, f, b or c, or 0 for anything that cannot be shown. */
typedef struct {
  char kind;
  int depth;
  gridstep_level levels[3];
} gridstep_type;

/* In the last dimension `items` are copies of the cells, and otherwise they are shadows. */
typedef struct {
  size_t length;
  void *items;
} gridstep_shadow;

typedef struct gridstep_array {
  const char *name;
  const void *root;
  gridstep_type type;
  /* All dimensions are built-in arrays, so the cells are one block of memory, and have one shadow. */
  int is_block, number;
  gridstep_shadow shadow;
  struct gridstep_array *outer;
} gridstep_array;

/* What a statement has left to do when it ends. */
enum { GRIDSTEP_NOTHING, GRIDSTEP_CELL, GRIDSTEP_ASSIGNED_CELL, GRIDSTEP_ALL, GRIDSTEP_STDIO, GRIDSTEP_COUT };
typedef struct {
  int what, site;
  gridstep_array *array;
  long long path[3];
} gridstep_task;

/* The flags of a place that touches a cell. */
enum { GRIDSTEP_ASSIGNS = 1, GRIDSTEP_ONLY_READS = 2, GRIDSTEP_IS_ALIAS = 4 };
#define GRIDSTEP_NO_NUMBER (-2000000000)
#define GRIDSTEP_FUNCTION static __attribute__((unused))

static gridstep_array *gridstep_innermost;
static gridstep_task *gridstep_tasks;
/* The tasks from `gridstep_first_task` on belong to the running function. The others wait for it to return. */
static size_t gridstep_task_count, gridstep_task_room, gridstep_first_task, gridstep_text_length;
static long long gridstep_details, gridstep_changes, gridstep_first_values, gridstep_work, gridstep_work_at_change;
static int gridstep_array_count, gridstep_call_depth;
static char gridstep_text[1 << 16];
static struct {
  long long path[3], changes_when_reached;
  int known_indices;
} gridstep_sites[GRIDSTEP_SITE_COUNT];
static void gridstep_mark_cout(void);

/* Clang has no built-in `_Exit`, so it is declared under another name. Some systems put a prefix before each symbol. */
#define GRIDSTEP_QUOTED(text) #text
#define GRIDSTEP_SYMBOL(prefix, name) GRIDSTEP_QUOTED(prefix) name
void gridstep_exit(int status) __asm__(GRIDSTEP_SYMBOL(__USER_LABEL_PREFIX__, "_Exit"));

/* Writing events */

__attribute__((destructor)) static void gridstep_flush(void) {
  fwrite(gridstep_text, 1, gridstep_text_length, stderr);
  gridstep_text_length = 0;
}

static void gridstep_put_number(long long number) {
  if (number < 0) gridstep_text[gridstep_text_length++] = '-';
  if (number / 10 != 0) gridstep_put_number(number < 0 ? -(number / 10) : number / 10);
  gridstep_text[gridstep_text_length++] = (char)('0' + (number < 0 ? -(number % 10) : number % 10));
}

/* An event is a letter, its site, `head_count` further numbers, a path, and a text. */
static void gridstep_event(char letter, int site, int head_count, long long first, long long second, int depth,
                           const long long *path, const char *text) {
  long long head[2] = {first, second};
  gridstep_text[gridstep_text_length++] = 30;
  gridstep_text[gridstep_text_length++] = letter;
  gridstep_put_number(site);
  for (int index = 0; index < head_count + depth; index++) {
    gridstep_text[gridstep_text_length++] = ' ';
    gridstep_put_number(index < head_count ? head[index] : path[index - head_count]);
  }
  if (text) gridstep_text[gridstep_text_length++] = '\t';
  for (int index = 0; text && text[index] && index < 200; index++) gridstep_text[gridstep_text_length++] = text[index];
  gridstep_text[gridstep_text_length++] = '\n';
  /* A crash would lose what is still in the buffer. */
  if (GRIDSTEP_MAY_CRASH || gridstep_text_length > sizeof gridstep_text - 500) gridstep_flush();
}

static void gridstep_short_event(char letter, int site) { gridstep_event(letter, site, 0, 0, 0, 0, 0, 0); }

static void gridstep_cut(void) {
  gridstep_short_event('c', 0);
  gridstep_flush();
  gridstep_exit(0);
}

/* Counts a detail, and returns whether it is to be recorded. */
static int gridstep_takes_detail(void) {
  if (++gridstep_details == GRIDSTEP_MAX_DETAILS + 1) gridstep_short_event('d', 0);
  return gridstep_details <= GRIDSTEP_MAX_DETAILS;
}

static size_t gridstep_cell_size(const gridstep_array *array) { return array->type.levels[array->type.depth - 1].item_size; }

static const char *gridstep_cell_text(const gridstep_array *array, const char *cell) {
  static char text[40];
  size_t size = gridstep_cell_size(array);
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, cell, size);
  long long number = (long long)(bits << (64 - 8 * size)) >> (64 - 8 * size);
  switch (array->type.kind) {
  case 'b': return bits ? "true" : "false";
  case 'u': snprintf(text, sizeof text, "%llu", bits); break;
  case 'f': snprintf(text, sizeof text, "%.10g", size == sizeof(float) ? *(const float *)cell : *(const double *)cell); break;
  default:
    if (array->type.kind == 'c' && number >= ' ' && number <= '~') snprintf(text, sizeof text, "'%c", (char)number);
    else snprintf(text, sizeof text, "%lld", number);
  }
  return text;
}

/* Comparing arrays with their shadows */

static int gridstep_differ(const char *one, const char *other, size_t size) {
  unsigned long long left, right;
  size_t at = 0;
  for (; at + 8 <= size; at += 8) {
    __builtin_memcpy(&left, one + at, 8), __builtin_memcpy(&right, other + at, 8);
    if (left != right) return 1;
  }
  while (at < size && one[at] == other[at]) at++;
  return at < size;
}

/* Records the cells from `from` to `to` that differ from their shadow. Those from `known` on are new. */
static int gridstep_compare_cells(int site, gridstep_array *array, long long *path, char *shadow, const char *cells,
                                  size_t from, size_t to, size_t known) {
  enum { CHUNK = 256 };
  size_t size = gridstep_cell_size(array);
  int depth = array->type.depth, has_changed = 0;
  gridstep_work += (to - from) * size / 256;
  for (size_t at = from, end; at < to; at = end) {
    end = at + CHUNK;
    if (at % CHUNK == 0 && end <= known && end <= to && !gridstep_differ(shadow + at * size, cells + at * size, CHUNK * size)) continue;
    end = at + 1;
    if (at < known && !gridstep_differ(shadow + at * size, cells + at * size, size)) continue;
    /* Neighbours with the same value share one event. */
    while (end < to && end != known && !gridstep_differ(cells + at * size, cells + end * size, size)) end++;
    if (++*(at < known ? &gridstep_changes : &gridstep_first_values) > GRIDSTEP_MAX_CHANGES) gridstep_cut();
    path[depth - 1] = at;
    for (int level = depth - 1; array->is_block && level > 0; level--) {
      path[level - 1] = path[level] / array->type.levels[level].length;
      path[level] %= array->type.levels[level].length;
    }
    gridstep_event(at < known ? 'w' : 'f', site, 2, array->number, end - at, depth, path, gridstep_cell_text(array, cells + at * size));
    __builtin_memcpy(shadow + at * size, cells + at * size, (end - at) * size);
    gridstep_work_at_change = gridstep_work;
    has_changed = 1;
  }
  return has_changed;
}

static const char *gridstep_open(const gridstep_array *array, int level, const void *list, size_t *length) {
  const gridstep_level *own = &array->type.levels[level];
  *length = own->length;
  if (!own->open) return (const char *)list;
  const char *items = (const char *)own->open(list, length);
  /* A pointer's length is known only in bytes. */
  if (own->length) *length /= own->item_size;
  return items;
}

static void gridstep_free_shadow(gridstep_shadow *shadow, int levels_below) {
  for (size_t index = 0; levels_below > 0 && index < shadow->length; index++)
    gridstep_free_shadow((gridstep_shadow *)shadow->items + index, levels_below - 1);
  __builtin_free(shadow->items);
}

static void gridstep_compare_list(int site, gridstep_array *array, int level, long long *path, gridstep_shadow *shadow, const void *list) {
  size_t length, known = shadow->length, step = array->type.levels[level].item_size;
  const char *items = gridstep_open(array, level, list, &length);
  int levels_below = array->is_block ? 0 : array->type.depth - 1 - level;
  /* A list that has been freed keeps its last values. */
  if (!items && array->type.levels[level].length) return;
  if (array->is_block) length = length * step / gridstep_cell_size(array);
  gridstep_work++;
  if (length < known) {
    path[level] = length;
    gridstep_event('s', site, 1, array->number, 0, level + 1, path, 0);
    while (levels_below > 0 && known > length) gridstep_free_shadow((gridstep_shadow *)shadow->items + --known, levels_below - 1);
  } else if (length > known) {
    size_t size = levels_below > 0 ? sizeof(gridstep_shadow) : gridstep_cell_size(array);
    shadow->items = __builtin_realloc(shadow->items, length * size);
    if (!shadow->items) gridstep_cut();
    __builtin_memset((char *)shadow->items + known * size, 0, (length - known) * size);
  }
  shadow->length = length;
  if (levels_below == 0) gridstep_compare_cells(site, array, path, (char *)shadow->items, items, 0, length, known);
  for (size_t index = 0; levels_below > 0 && index < length; index++) {
    path[level] = index;
    gridstep_compare_list(site, array, level + 1, path, (gridstep_shadow *)shadow->items + index, items + index * step);
  }
}

static void gridstep_compare_array(int site, gridstep_array *array) {
  long long path[3];
  gridstep_compare_list(site, array, 0, path, &array->shadow, array->root);
}

static void gridstep_compare_all(int site) {
  for (gridstep_array *array = gridstep_innermost; array; array = array->outer) gridstep_compare_array(site, array);
}

/* Finds a cell. Returns the cells of its row and sets their shadow and its index, or returns 0 if there is no such cell. */
static const char *gridstep_find(gridstep_array *array, const long long *path, char **shadow_cells, size_t *index) {
  gridstep_shadow *shadow = &array->shadow;
  const char *items = (const char *)array->root;
  size_t length;
  *index = 0;
  for (int level = 0; level < array->type.depth; level++) {
    if (array->is_block) length = array->type.levels[level].length;
    else items = gridstep_open(array, level, items, &length);
    if (path[level] < 0 || (size_t)path[level] >= length || (!array->is_block && length != shadow->length)) return 0;
    *index = (array->is_block ? *index * length : 0) + (size_t)path[level];
    if (array->is_block || level + 1 == array->type.depth) continue;
    items += *index * array->type.levels[level].item_size;
    shadow = (gridstep_shadow *)shadow->items + *index;
  }
  *shadow_cells = (char *)shadow->items;
  return items;
}

/* The tasks of a statement */

static void gridstep_do(gridstep_task *task, int has_ended) {
  char *shadow;
  size_t index;
  const char *cells;
  if (task->what == GRIDSTEP_CELL || task->what == GRIDSTEP_ASSIGNED_CELL) {
    cells = gridstep_find(task->array, task->path, &shadow, &index);
    /* A write past the end of a row lands in another row, or in another array. */
    if (!cells) gridstep_compare_all(task->site);
    else if (gridstep_compare_cells(task->site, task->array, task->path, shadow, cells, index, index + 1, index + 1))
      task->what = GRIDSTEP_CELL;
    else if (has_ended && task->what == GRIDSTEP_ASSIGNED_CELL && gridstep_takes_detail())
      gridstep_event('w', task->site, 2, task->array->number, 1, task->array->type.depth, task->path,
                     gridstep_cell_text(task->array, cells + index * gridstep_cell_size(task->array)));
  } else if (task->what == GRIDSTEP_ALL) {
    gridstep_compare_all(task->site);
  } else if (task->what != GRIDSTEP_NOTHING && has_ended && gridstep_takes_detail()) {
    if (task->what == GRIDSTEP_COUT) gridstep_mark_cout();
    else putchar(30);
    gridstep_short_event('o', task->site);
  }
}

/* Cells come first, so that each change is put down to the most exact site. */
static void gridstep_do_tasks(int has_ended) {
  for (int is_cell = 1; is_cell >= 0; is_cell--)
    for (size_t index = gridstep_first_task; index < gridstep_task_count; index++)
      if ((gridstep_tasks[index].array != 0) == is_cell) gridstep_do(&gridstep_tasks[index], has_ended);
  if (has_ended) gridstep_task_count = gridstep_first_task;
}

GRIDSTEP_FUNCTION gridstep_task *gridstep_later(int what, int site) {
  /* Only a loop that is hidden in a macro gives one statement so many tasks. */
  if (gridstep_task_count - gridstep_first_task > 100) gridstep_do_tasks(1);
  if (gridstep_task_count == gridstep_task_room) {
    gridstep_task_room = 2 * gridstep_task_room + 64;
    gridstep_tasks = (gridstep_task *)__builtin_realloc(gridstep_tasks, gridstep_task_room * sizeof(gridstep_task));
  }
  gridstep_task task = {what, site, 0, {0, 0, 0}};
  gridstep_tasks[gridstep_task_count] = task;
  return &gridstep_tasks[gridstep_task_count++];
}

/* What the rewritten program calls */

GRIDSTEP_FUNCTION void gridstep_start(int site, int is_loop) {
  gridstep_do_tasks(1);
  if (++gridstep_work > GRIDSTEP_MAX_WORK || gridstep_work - gridstep_work_at_change > GRIDSTEP_MAX_IDLE) gridstep_cut();
  if (gridstep_takes_detail() || (is_loop && gridstep_sites[site].changes_when_reached != gridstep_changes))
    gridstep_short_event('l', site);
  gridstep_sites[site].changes_when_reached = gridstep_changes;
}

GRIDSTEP_FUNCTION size_t gridstep_enter(void) {
  size_t callers_first_task = gridstep_first_task;
  gridstep_do_tasks(0);
  gridstep_first_task = gridstep_task_count;
  gridstep_call_depth++;
  return callers_first_task;
}

GRIDSTEP_FUNCTION void gridstep_leave(size_t *callers_first_task) {
  gridstep_do_tasks(1);
  gridstep_first_task = *callers_first_task;
  /* Whatever no statement has reported is found at the end. */
  if (--gridstep_call_depth == 0) gridstep_compare_all(0);
}

GRIDSTEP_FUNCTION gridstep_array *gridstep_declare(int site, const char *name, const volatile void *root, gridstep_type type, size_t bytes_to_clear) {
  if (!type.kind || type.depth < 2 || type.depth > 3) return 0;
  gridstep_do_tasks(0);
  /* A local array without initial values holds leftovers, which differ from run to run. */
  __builtin_memset((void *)root, 0, bytes_to_clear);
  gridstep_array *array = (gridstep_array *)__builtin_malloc(sizeof(gridstep_array));
  gridstep_array made = {name, (const void *)root, type, 1, gridstep_array_count++, {0, 0}, gridstep_innermost};
  long long lengths[3] = {0, 0, 0};
  for (int level = 0; level < type.depth; level++) made.is_block &= !type.levels[level].open;
  for (int level = 0; made.is_block && level < type.depth; level++) lengths[level] = type.levels[level].length;
  *(gridstep_innermost = array) = made;
  gridstep_event('a', site, 1, array->number, 0, type.depth, lengths, 0);
  gridstep_compare_array(site, array);
  gridstep_event('n', site, 1, array->number, 0, 0, 0, name);
  return array;
}

/* Runs at the end of an array's scope. */
GRIDSTEP_FUNCTION void gridstep_forget(gridstep_array **variable) {
  gridstep_array *array = *variable, *outer;
  size_t length;
  if (!array) return;
  gridstep_do_tasks(1);
  /* A vector that has been returned is empty by now. */
  if (gridstep_open(array, 0, array->root, &length) && length > 0) gridstep_compare_array(0, array);
  gridstep_innermost = outer = array->outer;
  while (outer && __builtin_strcmp(outer->name, array->name) != 0) outer = outer->outer;
  gridstep_event('n', 0, 1, outer ? outer->number : -1, 0, 0, 0, array->name);
  gridstep_event('x', 0, 1, array->number, 0, 0, 0, 0);
  gridstep_free_shadow(&array->shadow, array->is_block ? 0 : array->type.depth - 1);
  __builtin_free(array);
}

GRIDSTEP_FUNCTION void gridstep_visit(int site, long long row, long long column) {
  long long path[2] = {row, column};
  if (!GRIDSTEP_FOLLOWS_PATH || row == GRIDSTEP_NO_NUMBER || column == GRIDSTEP_NO_NUMBER) return;
  gridstep_do_tasks(0);
  if (gridstep_takes_detail()) gridstep_event('r', site, 1, -1, 0, 2, path, 0);
}

static const void *gridstep_open_pointer(const void *list, size_t *bytes);

static void gridstep_touch(int site, int count, int flags, const volatile void *root) {
  long long *path = gridstep_sites[site].path;
  gridstep_array *array = gridstep_innermost;
  while (array && (array->type.levels[0].open == gridstep_open_pointer ? *(void *const *)array->root : array->root) != root)
    array = array->outer, gridstep_work++;
  int is_cell = array && count == array->type.depth;
  if (!array) gridstep_visit(site, path[0], path[1]);
  if (is_cell && !(flags & GRIDSTEP_ASSIGNS) && gridstep_takes_detail()) {
    char *shadow;
    size_t index;
    gridstep_do_tasks(0);
    const char *cells = GRIDSTEP_FOLLOWS_PATH ? gridstep_find(array, path, &shadow, &index) : 0;
    gridstep_event('r', site, 1, array->number, 0, count, path,
                   cells ? gridstep_cell_text(array, cells + index * gridstep_cell_size(array)) : 0);
  }
  if (flags & GRIDSTEP_ONLY_READS) return;
  if (is_cell) {
    gridstep_task *task = gridstep_later(flags & GRIDSTEP_ASSIGNS ? GRIDSTEP_ASSIGNED_CELL : GRIDSTEP_CELL, site);
    task->array = array;
    __builtin_memcpy(task->path, path, sizeof task->path);
  } else if (array || flags == (GRIDSTEP_ASSIGNS | GRIDSTEP_IS_ALIAS)) {
    gridstep_later(GRIDSTEP_ALL, site);
  }
}

/* C evaluates the indices of a cell in any order, so the last one to arrive reports the cell. */
GRIDSTEP_FUNCTION long long gridstep_note_index(int site, int position, int count, int flags, const volatile void *root, long long index) {
  gridstep_sites[site].path[position] = index;
  if ((gridstep_sites[site].known_indices |= 1 << position) == (1 << count) - 1) {
    gridstep_sites[site].known_indices = 0;
    gridstep_touch(site, count, flags, root);
  }
  return index;
}

/* The sizes of allocated blocks, by which the rows of an `int **` get their lengths */

typedef struct gridstep_block {
  const void *start;
  size_t bytes;
  struct gridstep_block *next;
} gridstep_block;
static gridstep_block *gridstep_blocks[4093];

static gridstep_block **gridstep_block_at(const void *start) {
  gridstep_block **link = &gridstep_blocks[(size_t)start % 4093];
  while (*link && (*link)->start != start) link = &(*link)->next;
  return link;
}

static const void *gridstep_open_pointer(const void *list, size_t *bytes) {
  gridstep_block *block = *gridstep_block_at(*(void *const *)list);
  *bytes = block ? block->bytes : 0;
  return block ? block->start : 0;
}

GRIDSTEP_FUNCTION void *gridstep_calloc(size_t count, size_t size) {
  gridstep_block block = {__builtin_calloc(count * size + 1, 1), count * size, 0}, **link = gridstep_block_at(block.start);
  if (*link) block.next = (*link)->next;
  else *link = (gridstep_block *)__builtin_malloc(sizeof block);
  **link = block;
  return (void *)block.start;
}

GRIDSTEP_FUNCTION void *gridstep_malloc(size_t bytes) { return gridstep_calloc(bytes, 1); }

GRIDSTEP_FUNCTION void gridstep_unlist(void *start) {
  gridstep_block **link = gridstep_block_at(start), *block = *link;
  if (block) *link = block->next;
  __builtin_free(block);
}

GRIDSTEP_FUNCTION void gridstep_free(void *start) { gridstep_unlist(start), __builtin_free(start); }
GRIDSTEP_FUNCTION void *gridstep_realloc(void *start, size_t bytes) { return gridstep_unlist(start), __builtin_realloc(start, bytes); }

/* Describing types */

GRIDSTEP_FUNCTION gridstep_type gridstep_cell_type(char kind) {
  gridstep_type type = {kind, 0, {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}};
  return type;
}

GRIDSTEP_FUNCTION gridstep_type gridstep_list_type(gridstep_type items, gridstep_opener *open, size_t length, size_t item_size) {
  gridstep_level level = {open, length, item_size};
  gridstep_type type = {items.kind, items.depth + 1, {level, items.levels[0], items.levels[1]}};
  return type;
}

#define GRIDSTEP_ARRAY(list, items) gridstep_list_type(items, 0, sizeof(list) / sizeof((list)[0]), sizeof((list)[0]))
#define GRIDSTEP_POINTER(list, items) gridstep_list_type(items, gridstep_open_pointer, 1, sizeof((list)[0]))
#define GRIDSTEP_ENTER __SIZE_TYPE__ gridstep_caller __attribute__((cleanup(gridstep_leave), unused)) = gridstep_enter();
#define GRIDSTEP_LOCAL(variable) gridstep_array *variable __attribute__((cleanup(gridstep_forget), unused))

#ifdef __cplusplus
/* The overload whose second parameter is an int is preferred, and the one with `...` is the last resort. */
template <class T> gridstep_type gridstep_type_of(const volatile T *, ...) { return gridstep_cell_type(__is_enum(T) ? 'i' : 0); }
#define GRIDSTEP_KIND(type, kind) \
  GRIDSTEP_FUNCTION gridstep_type gridstep_type_of(const type *, int) { return gridstep_cell_type(kind); }
GRIDSTEP_KIND(bool, 'b') GRIDSTEP_KIND(char, 'c') GRIDSTEP_KIND(float, 'f') GRIDSTEP_KIND(double, 'f')
GRIDSTEP_KIND(signed char, 'i') GRIDSTEP_KIND(short, 'i') GRIDSTEP_KIND(int, 'i') GRIDSTEP_KIND(long, 'i')
GRIDSTEP_KIND(long long, 'i') GRIDSTEP_KIND(unsigned char, 'u') GRIDSTEP_KIND(unsigned short, 'u')
GRIDSTEP_KIND(unsigned, 'u') GRIDSTEP_KIND(unsigned long, 'u') GRIDSTEP_KIND(unsigned long long, 'u')
template <class T, size_t N> gridstep_type gridstep_type_of(const T (*)[N], int);
template <class T> auto gridstep_type_of(const T *list, int) -> decltype((void)(*list)[list->size()], (typename T::value_type *)0, gridstep_type());

template <class T> auto gridstep_items(const T &list, int) -> decltype((const typename T::value_type *)list.data()) { return list.data(); }
/* The cells of a vector<bool> or a deque are not one block of memory, so they are copied. */
template <class T> const void *gridstep_items(const T &list, long) {
  static char *copy;
  size_t size = sizeof(typename T::value_type);
  copy = (char *)__builtin_realloc(copy, list.size() * size + 1);
  for (size_t index = 0; index < list.size(); index++) {
    const typename T::value_type &item = list[index];
    __builtin_memcpy(copy + index * size, (const void *)&item, size);
  }
  gridstep_work += list.size() / 16;
  return copy;
}
template <class T> const void *gridstep_open_list(const void *list, size_t *length) {
  *length = ((const T *)list)->size();
  return gridstep_items(*(const T *)list, 0);
}

template <class T, size_t N> gridstep_type gridstep_type_of(const T (*)[N], int) {
  return gridstep_list_type(gridstep_type_of((const T *)0, 0), 0, N, sizeof(T));
}
template <class T> auto gridstep_type_of(const T *list, int) -> decltype((void)(*list)[list->size()], (typename T::value_type *)0, gridstep_type()) {
  typedef typename T::value_type Item;
  gridstep_type items = gridstep_type_of((const Item *)0, 0);
  /* Only cells may be copied byte by byte. */
  if (items.depth > 0 && __is_same(decltype(gridstep_items(*list, 0)), const void *)) items.kind = 0;
  return gridstep_list_type(items, gridstep_open_list<T>, 0, sizeof(Item));
}
template <class T> const T *gridstep_pointer_to(const T &);
#define GRIDSTEP_TYPE(value) gridstep_type_of((decltype(gridstep_pointer_to(value)))0, 0)

GRIDSTEP_FUNCTION long long gridstep_as_number(long long value) { return value; }
template <class T> auto gridstep_number(const T &value, int) -> decltype(gridstep_as_number(value)) { return value; }
template <class T> long long gridstep_number(const T &, long) { return GRIDSTEP_NO_NUMBER; }
#define GRIDSTEP_NUMBER(value) gridstep_number(value, 0)

GRIDSTEP_FUNCTION const volatile void *gridstep_root(const volatile void *items) { return items; }
template <class T, class = int T::*> const volatile void *gridstep_root(const T &list) { return __builtin_addressof(list); }
template <class List, class T> T gridstep_index(int site, int position, int count, int flags, List root, T index) {
  gridstep_note_index(site, position, count, flags, root, GRIDSTEP_NUMBER(index));
  return index;
}

#define GRIDSTEP_GLOBAL(variable, declaration) GRIDSTEP_FUNCTION gridstep_array *variable = declaration;
#if GRIDSTEP_HAS_POINTERS
void *operator new[](size_t bytes) { return gridstep_malloc(bytes); }
void operator delete[](void *start) noexcept { gridstep_free(start); }
void operator delete[](void *start, size_t) noexcept { gridstep_free(start); }
#endif
#else
#define GRIDSTEP_TYPE(value) gridstep_cell_type(_Generic((value), _Bool: 'b', char: 'c', float: 'f', double: 'f', \
  signed char: 'i', short: 'i', int: 'i', long: 'i', long long: 'i', unsigned char: 'u', unsigned short: 'u', \
  unsigned: 'u', unsigned long: 'u', unsigned long long: 'u', default: 0))
#define GRIDSTEP_NUMBER(value) _Generic((value), char: (value), short: (value), int: (value), unsigned: (value), \
  long: (value), long long: (value), default: GRIDSTEP_NO_NUMBER)
#define gridstep_root(items) (items)
#define gridstep_index gridstep_note_index
#define GRIDSTEP_GLOBAL(variable, declaration) __attribute__((constructor)) static void variable(void) { declaration; }
#endif
