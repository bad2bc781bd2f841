import java.io.*;
import java.util.*;

/**
 * Records a Java program's arrays. It keeps a copy of every row, called its shadow. A statement says which cells it
 * touches, and when it has ended they are compared with their shadows. Must stay Java 8 and ASCII.
 */
public final class GridstepRecorder {
  /** A method's array stays watched for a while after the method has returned, because the caller may give it a name. */
  private static final int MAX_UNNAMED = 8, MAX_CELL_LETTERS = 20;
  public static final int LOCAL = 0, PARAMETER = 1, ASSIGNED = 2, FIELD = 3;
  static long maxDetails = GRIDSTEP_MAX_DETAILS, maxChanges = GRIDSTEP_MAX_CHANGES, maxIdle = GRIDSTEP_MAX_IDLE;
  private static final long MAX_WORK = GRIDSTEP_MAX_WORK;
  private static final boolean FOLLOWS_PATH = GRIDSTEP_FOLLOWS_PATH > 0;
  private static GridstepRecorder run = new GridstepRecorder();

  /** Our copy of one list of an array. In the last dimension `cells` is a copy of it, and otherwise it has `rows`. */
  private static final class Shadow {
    Watched array;
    String path = "";
    int levelsBelow;
    Object source, cells = new Object[0];
    final ArrayList<Shadow> rows = new ArrayList<>(0);
    /** Another shadow of the same list, which a shallow copy shares with its original. */
    Shadow twin;
  }

  private static final class Watched {
    final Shadow root = new Shadow();
    int number, nameCount;
  }

  private static final class Variable {
    String name;
    Watched array;
    /** The variable with the same name that this one hides. */
    Variable outer;
  }

  /** A cell to compare when the statement has ended. Without a list, all arrays are compared. */
  private static final class Task {
    int site, index;
    Object list;
    boolean hasChanged;
  }

  private static final class Call {
    final ArrayList<Task> tasks = new ArrayList<>(0);
    final ArrayList<Variable> variables = new ArrayList<>(0);
  }

  private final StringBuilder events = new StringBuilder();
  private final Map<Object, Shadow> shadows = new java.util.IdentityHashMap<>();
  private final Map<Object, Watched> arrays = new java.util.IdentityHashMap<>();
  private final ArrayDeque<Watched> unnamed = new ArrayDeque<>();
  private final Map<String, Variable> names = new HashMap<>();
  private final Map<Integer, Long> changesWhenReached = new HashMap<>();
  /** A program may start a thread for a deeper stack, so each thread has its own calls. */
  private final ThreadLocal<ArrayDeque<Call>> calls = ThreadLocal.withInitial(() -> new ArrayDeque<>(Arrays.asList(new Call())));
  /** An index may hold another look at an array, so indices wait for the last one of their cell on a stack. */
  private final ArrayDeque<Integer> indices = new ArrayDeque<>();
  private long details, changes, firstValues, work, workAtChange;
  private int arrayCount, printed, lastSite;
  private boolean isCut;

  /** A statement or a round of a loop starts. */
  public static synchronized void start(int site, boolean isLoop) {
    run.doTasks(true);
    if (++run.work > MAX_WORK || run.work - run.workAtChange > maxIdle || run.isCut) run.cut();
    run.lastSite = site;
    if (run.takesDetail() || isLoop && !Long.valueOf(run.changes).equals(run.changesWhenReached.put(site, run.changes))) run.add("l" + site);
  }

  /** The statement may write anywhere, as Arrays.fill does. */
  public static synchronized void compareLater(int site) {
    run.later(site, null, 0);
  }

  public static synchronized void enter() {
    run.doTasks(false);
    run.calls.get().push(new Call());
  }

  public static synchronized void leave() {
    if (run.isCut || run.calls.get().size() == 1) return;
    run.doTasks(true);
    for (Variable variable : run.calls.get().pop().variables) {
      run.names.put(variable.name, variable.outer);
      run.rename(0, variable, null, variable.array);
    }
  }

  public static synchronized int index(int index) {
    run.indices.push(index);
    return index;
  }

  /** Takes the last of a cell's `count` indices, and returns it. */
  public static synchronized int cell(int site, Object root, int count, boolean assigns, int last) {
    int[] path = new int[count];
    for (int level = count - 1; level >= 0; level--) path[level] = level == count - 1 ? last : run.indices.pop();
    Object list = root;
    for (int level = 0; level < count - 1; level++) list = itemOf(list, path[level]);
    boolean isWatched = run.shadows.containsKey(list);
    if (assigns && isWatched) run.later(site, list, last);
    Watched array = run.arrays.get(root);
    if (count > 1 && !(assigns && isWatched) && (array != null || FOLLOWS_PATH) && run.takesDetail()) {
      run.doTasks(false);
      String text = FOLLOWS_PATH && !assigns ? textOf(itemOf(list, last)) : "";
      run.add("r" + site + " " + (array == null ? -1 : array.number) + " " + path[0] + " " + path[1] + (count > 2 ? " " + path[2] : "") + "\t" + text);
    }
    return last;
  }

  /** Records a cell that may be on the program's path. */
  public static synchronized void visit(int site, Object row, Object column) {
    run.doTasks(false);
    if (row instanceof Integer && column instanceof Integer && run.takesDetail()) run.add("r" + site + " -1 " + row + " " + column);
  }

  /** A variable has got a value. `depth` is its number of dimensions, or 0 if the value's class must tell. */
  public static synchronized void bind(int site, String name, Object value, int depth, int scope) {
    run.doTasks(false);
    Watched array = run.arrays.get(value);
    // A parameter is only another name for an array that is already shown.
    if (array != null && scope == PARAMETER && array.nameCount > 0 && !run.names.containsKey(name)) return;
    if (array == null) array = run.watch(site, value, depth);
    Variable innermost = run.names.get(name), variable = innermost;
    if (array == null && innermost == null && (depth == 0 || scope != LOCAL)) return;
    Watched shown = innermost == null ? null : innermost.array;
    List<Variable> locals = run.calls.get().peek().variables;
    boolean isLocal = locals.contains(innermost);
    // Any other name that is assigned to is a field, which is the outermost variable.
    while ((scope == FIELD || scope == ASSIGNED && !isLocal) && variable != null && variable.outer != null) variable = variable.outer;
    if (variable == null || scope < ASSIGNED && !isLocal) {
      variable = new Variable();
      variable.name = name;
      run.names.put(name, variable);
      if (scope < ASSIGNED) {
        variable.outer = innermost == null ? new Variable() : innermost;
        variable.outer.name = name;
        locals.add(variable);
      }
    }
    run.rename(site, variable, array, shown);
  }

  /** Ends the recording, and returns its events. A change that no statement has reported is found here. */
  static synchronized String take() {
    try {
      if (!run.isCut) run.compareAll(0);
    } catch (GridstepRunner.Stop full) {
      // The events say that the recording was cut.
    }
    String events = run.events.toString();
    run = new GridstepRecorder();
    return events;
  }

  private void add(String event) {
    if (!isCut) events.append('\036').append(event).append('\n');
  }

  private void cut() {
    add("c");
    isCut = true;
    GridstepRunner.exit(0);
  }

  private boolean takesDetail() {
    if (++details == maxDetails + 1) add("d");
    return details <= maxDetails;
  }

  private void later(int site, Object list, int index) {
    Task task = new Task();
    task.site = site;
    task.list = list;
    task.index = index;
    calls.get().peek().tasks.add(task);
  }

  private void doTasks(boolean hasEnded) {
    ArrayList<Task> tasks = calls.get().peek().tasks;
    for (Task task : tasks) if (task.list != null) compareItem(task, hasEnded);
    for (Task task : tasks) if (task.list == null) compareAll(task.site);
    if (!hasEnded) return;
    tasks.clear();
    if (GridstepRunner.outputSize() > printed && takesDetail() && GridstepRunner.markOutput()) add("o" + lastSite);
    printed = GridstepRunner.outputSize();
  }

  private void compareItem(Task task, boolean hasEnded) {
    if (task.index < 0 || task.index >= lengthOf(task.list)) return;
    Object item = itemOf(task.list, task.index);
    for (Shadow shadow = shadows.get(task.list); shadow != null; shadow = shadow.twin) {
      if (shadow.levelsBelow > 0) {
        compare(task.site, shadow.rows.get(task.index), item);
      } else if (!java.util.Objects.equals(item, itemOf(shadow.cells, task.index))) {
        java.lang.reflect.Array.set(shadow.cells, task.index, item);
        write("w", task.site, shadow, task.index, 1, item);
        task.hasChanged = true;
      } else if (hasEnded && !task.hasChanged && takesDetail()) {
        add("w" + task.site + " " + shadow.array.number + " 1" + shadow.path + " " + task.index + "\t" + textOf(item));
      }
    }
  }

  private void write(String letter, int site, Shadow shadow, int index, int count, Object value) {
    if ((letter.equals("f") ? ++firstValues : ++changes) > maxChanges) cut();
    workAtChange = work;
    add(letter + site + " " + shadow.array.number + " " + count + shadow.path + " " + index + "\t" + textOf(value));
  }

  private void compareAll(int site) {
    List<Watched> all = new ArrayList<>(arrays.values());
    all.sort((one, other) -> one.number - other.number);
    for (Watched array : all) compare(site, array.root, array.root.source);
  }

  private void compare(int site, Shadow shadow, Object source) {
    if (source != shadow.source) {
      release(shadow);
      shadow.source = source;
      if (source != null && !(source instanceof String)) shadow.twin = shadows.put(source, shadow);
    }
    Object items = source instanceof List ? ((List<?>) source).toArray() : source instanceof String ? ((String) source).toCharArray() : source;
    int length = lengthOf(items), known = shadow.levelsBelow > 0 ? shadow.rows.size() : lengthOf(shadow.cells);
    work += 1 + length / 64;
    if (length < known) add("s" + site + " " + shadow.array.number + shadow.path + " " + length);
    if (shadow.levelsBelow > 0) {
      while (shadow.rows.size() > length) releaseAll(shadow.rows.remove(shadow.rows.size() - 1));
      for (int index = 0; index < length; index++) {
        if (index >= known) {
          Shadow row = new Shadow();
          row.array = shadow.array;
          row.path = shadow.path + " " + index;
          row.levelsBelow = shadow.levelsBelow - 1;
          shadow.rows.add(row);
        }
        compare(site, shadow.rows.get(index), itemOf(items, index));
      }
    } else if (length != known || length > 0 && !java.util.Objects.deepEquals(items, shadow.cells)) {
      for (int at = 0, end; at < length; at = end) {
        Object value = itemOf(items, at);
        end = at + 1;
        if (at < known && java.util.Objects.equals(value, itemOf(shadow.cells, at))) continue;
        // Neighbours with the same value share one event.
        while (end < length && end != known && java.util.Objects.equals(value, itemOf(items, end))) end++;
        write(at < known ? "w" : "f", site, shadow, at, end - at, value);
      }
      shadow.cells = length == 0 ? new Object[0] : java.lang.reflect.Array.newInstance(items.getClass().getComponentType(), length);
      if (length > 0) System.arraycopy(items, 0, shadow.cells, 0, length);
    }
  }

  private void release(Shadow shadow) {
    Shadow other = shadows.get(shadow.source);
    if (other == shadow && shadow.twin == null) shadows.remove(shadow.source);
    else if (other == shadow) shadows.put(shadow.source, shadow.twin);
    for (; other != null; other = other.twin) if (other.twin == shadow) other.twin = shadow.twin;
    shadow.twin = null;
  }

  private void releaseAll(Shadow shadow) {
    release(shadow);
    for (Shadow row : shadow.rows) releaseAll(row);
  }

  /** Starts to watch a value. Returns null if it is no grid. */
  private Watched watch(int site, Object value, int depth) {
    if (value == null) return null;
    if (!(value instanceof List)) {
      Class<?> cell = value.getClass();
      int brackets = 0;
      for (; cell.isArray(); cell = cell.getComponentType()) brackets++;
      boolean isPlain = cell.isPrimitive() || cell == String.class || cell == Boolean.class || cell == Character.class || Number.class.isAssignableFrom(cell);
      // The rewriter counts the letters of a String as a dimension if the program uses them as cells.
      depth = !isPlain ? 0 : cell == String.class && brackets == 1 ? depth : brackets;
    }
    if (depth < 2 || depth > 3) return null;
    Watched array = new Watched();
    array.number = arrayCount++;
    array.root.array = array;
    array.root.levelsBelow = depth - 1;
    arrays.put(value, array);
    add("a" + site + " " + array.number + (depth == 2 ? " 0 0" : " 0 0 0"));
    compare(site, array.root, value);
    return array;
  }

  /** Gives a variable another array. `shown` is the array that was shown under its name. */
  private void rename(int site, Variable variable, Watched array, Watched shown) {
    Watched old = variable.array;
    variable.array = array;
    Watched now = names.get(variable.name).array;
    if (now != shown) add("n" + site + " " + (now == null ? -1 : now.number) + "\t" + variable.name);
    if (array != null) array.nameCount++;
    if (old != null && --old.nameCount == 0 && !unnamed.contains(old)) unnamed.add(old);
    Watched oldest = unnamed.size() > MAX_UNNAMED ? unnamed.poll() : null;
    if (oldest != null && oldest.nameCount == 0) {
      arrays.remove(oldest.root.source);
      releaseAll(oldest.root);
      add("x" + site + " " + oldest.number);
    }
  }

  private static int lengthOf(Object list) {
    return list != null && list.getClass().isArray() ? java.lang.reflect.Array.getLength(list) : 0;
  }

  /** Returns null if there is no such item. */
  private static Object itemOf(Object list, int index) {
    if (index < 0 || index >= lengthOf(list)) return null;
    if (list instanceof Object[]) return ((Object[]) list)[index];
    return list instanceof int[] ? (Object) ((int[]) list)[index] : java.lang.reflect.Array.get(list, index);
  }

  private static String textOf(Object value) {
    if (value instanceof Character && (Character) value < ' ') return "" + (int) (Character) value;
    if (!(value instanceof Character || value instanceof String)) return value instanceof Number || value instanceof Boolean ? value.toString() : "";
    String text = value.toString();
    return "'" + text.substring(0, Math.min(text.length(), MAX_CELL_LETTERS)).replaceAll("\\p{Cntrl}", " ");
  }
}
