import java.io.*;
import java.util.*;

/** The functions that probes call in Java. One that wraps an index returns it unchanged. Must stay Java 8 and ASCII. */
public final class GridstepProbe {
  private static final StringBuilder NOTES = new StringBuilder();
  /** An index may hold another look at an array, so rows wait for their columns on a stack. */
  private static final ArrayDeque<Integer> ROWS = new ArrayDeque<>();
  /** Cells that are about to be assigned: site, array, row and column. Their values are known at the next probe. */
  private static final ArrayList<Object[]> WRITES = new ArrayList<>();
  static int most = GRIDSTEP_MAX_NOTES;
  private static int count;

  public static synchronized int row(int row) {
    ROWS.push(row);
    return row;
  }

  public static synchronized int read(int site, Object array, int column) {
    int row = ROWS.pop();
    note(site + " " + row + " " + column + value(array, row, column));
    return column;
  }

  public static synchronized int write(int site, Object array, int column) {
    // In `a[i][j] = a[j][i] = 5` the first is not assigned yet.
    if (!WRITES.isEmpty() && (Integer) WRITES.get(WRITES.size() - 1)[0] != site - 1) flush();
    WRITES.add(new Object[] {site, array, ROWS.pop(), column});
    return column;
  }

  public static synchronized void move(int site, Object row, Object column) {
    if (row instanceof Integer && column instanceof Integer) note(site + " " + row + " " + column);
  }

  public static synchronized boolean round(int site) {
    note("" + site);
    return false;
  }

  /** The notes of the run that has ended. */
  static synchronized String take() {
    flush();
    String notes = NOTES.toString();
    NOTES.setLength(0);
    ROWS.clear();
    count = 0;
    return notes;
  }

  private static void note(String text) {
    flush();
    add(text);
    if (count > 4 * most) GridstepRunner.exit(0);
  }

  private static void flush() {
    for (Object[] cell : WRITES) {
      add(cell[0] + " " + cell[2] + " " + cell[3] + value(cell[1], (Integer) cell[2], (Integer) cell[3]));
    }
    WRITES.clear();
  }

  private static void add(String text) {
    if (++count <= most + 1) NOTES.append("@@").append(count > most ? "cut" : text).append('\n');
  }

  private static String value(Object array, int row, int column) {
    try {
      Object value = java.lang.reflect.Array.get(((Object[]) array)[row], column);
      boolean isPlain = value instanceof Number || value instanceof Boolean || value instanceof Character || value instanceof String;
      return isPlain ? " " + value : "";
    } catch (RuntimeException outOfBounds) {
      return "";
    }
  }
}
