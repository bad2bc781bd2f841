import java.io.*;
import java.util.*;

/** Runs the cases, and prints one line with those whose output is not the expected text. Must stay Java 8 and ASCII. */
public final class GridstepKit {
  private static final int MAX_FAILURES = 80, MAX_HANGS = 16, MAX_BYTES = 60000, KEPT_LINES = 14, MAX_WHOLE_OUTPUT = 1500;
  /** Eclipse's console keeps 80,000 characters, so traces are short, and left out if they make the line too long. */
  private static final int MAX_DETAILS = 60000, MAX_LINE_LENGTH = 70000;
  private static final PrintStream CONSOLE = System.out;

  /** Records the program on its one input. If that is too much for the line, details go first, and then the end. */
  static void watch(String fingerprint, long limit, long copyLimit, long maxIdleIfEndless) throws Exception {
    String input = unpack(), line = "";
    GridstepRunner run = attempt(Yours.class, input, limit), copy = null;
    if (!run.ending.equals("finished") && !run.ending.equals("crashed")) GridstepRecorder.maxIdle = maxIdleIfEndless;
    String fields = String.join("\0", fingerprint, "1", "0", "", "") + row(0, "again", run, excerpt(run.errors)), events = "";
    for (long details = MAX_DETAILS; copy == null || line.length() > MAX_LINE_LENGTH && !events.isEmpty(); details /= 8) {
      GridstepRecorder.maxDetails = details;
      if (details > 100) {
        copy = attempt(Recorded.class, input, copyLimit);
        events = GridstepRecorder.take();
      } else {
        events = events.substring(0, events.lastIndexOf('\n', (int) (0.9 * events.length() * MAX_LINE_LENGTH / line.length())) + 1);
      }
      line = pack(fields + row(0, "traced", copy, excerpt(copy.errors) + events + (details > 100 ? "" : "\036c\n")));
    }
    finish(line);
  }

  /** With `isWatching`, the one input is reported and traced even if it is answered rightly. */
  static void check(String fingerprint, Class<?> listing, int calibrationCount, boolean isWatching) throws Exception {
    // An input, its expected output and its time limit, over and over. The first is only timed; then come the calibration inputs.
    String[] cases = unpack().split("\0");
    int count = cases.length / 3 - 1 - calibrationCount, ran = 0, failures = 0, hangs = 0, unrepeated = 0;
    CONSOLE.println("gridstep: running up to " + count + " inputs. This takes a few seconds.");

    StringBuilder runs = new StringBuilder();
    // Of the inputs that fail in the same way, the shortest is traced.
    Map<String, Integer> traced = new TreeMap<>();
    boolean isStuck = false;
    for (; ran < count && failures < MAX_FAILURES && hangs < MAX_HANGS && runs.length() < MAX_BYTES && !isStuck; ran++) {
      int at = 3 * (1 + calibrationCount + ran);
      long limit = Long.parseLong(cases[at + 2]);
      GridstepRunner run = attempt(Yours.class, cases[at], limit / 10);
      if (isRight(run, cases[at + 1]) && !isWatching) continue;
      // A failure must happen again, with the full limit. Of the hangs, only the first is waited out.
      boolean wasLate = run.ending.equals("timed-out"), isRepeated = !wasLate || hangs == 0;
      isStuck = run.isStuck;
      if (isRepeated) run = attempt(Yours.class, cases[at], limit);
      isStuck |= run.isStuck;
      if (isRight(run, cases[at + 1]) && !isWatching) {
        if (!wasLate) unrepeated++;
        continue;
      }
      failures++;
      if (run.ending.equals("timed-out") || run.ending.equals("flooded")) hangs++;
      runs.append(row(ran, isRepeated ? "again" : "once", run, excerpt(run.errors)));
      String way = run.ending + run.output.toString().trim().endsWith(cases[at + 1].trim());
      Integer known = traced.get(way);
      if (isRepeated && (known == null || cases[at].length() < cases[3 * (1 + calibrationCount + known)].length())) traced.put(way, ran);
    }

    // The traces of the failures come first, because the last are left out if the line gets too long.
    List<String> traces = new ArrayList<>();
    GridstepRecorder.maxDetails = Math.min(GridstepRecorder.maxDetails, MAX_DETAILS);
    for (int index : traced.values()) if (!isStuck) traces.add(trace(index, "traced", cases, 1 + calibrationCount + index));
    for (int input = 0; input < calibrationCount && failures > 0 && !isStuck; input++) traces.add(trace(input, "calibration", cases, 1 + input));

    String yours = "", ours = "";
    if (failures == 0) {
      // The listing gets a run to warm up, as the program has had.
      attempt(listing, cases[0], 60000);
      GridstepRunner run = attempt(Yours.class, cases[0], Long.parseLong(cases[2]));
      if (isRight(run, cases[1])) yours = "" + run.milliseconds;
      if (!yours.isEmpty() || run.ending.equals("timed-out")) ours = "" + attempt(listing, cases[0], 60000).milliseconds;
    }
    String fields = String.join("\0", fingerprint, "" + ran, "" + unrepeated, yours, ours) + runs, line;
    while ((line = pack(fields + String.join("", traces))).length() > MAX_LINE_LENGTH && !traces.isEmpty()) traces.remove(traces.size() - 1);
    finish(line);
  }

  private static void finish(String line) {
    CONSOLE.println("gridstep: done. Copy all of this (Ctrl+A, Ctrl+C) and paste it into the page.");
    CONSOLE.println("GRIDSTEP{" + line + "}");
    CONSOLE.flush();
    System.exit(0);
  }

  private static String unpack() throws IOException {
    byte[] zipped = Base64.getDecoder().decode(String.join("", GridstepCases.PACKED));
    return new String(GridstepRunner.readAll(new java.util.zip.InflaterInputStream(new ByteArrayInputStream(zipped))), "UTF-8");
  }

  private static String pack(String text) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream zip = new java.util.zip.DeflaterOutputStream(packed)) {
      zip.write(text.getBytes("UTF-8"));
    }
    return Base64.getEncoder().encodeToString(packed.toByteArray());
  }

  private static String row(int index, String role, GridstepRunner run, String errors) throws IOException {
    return String.join("\0", "", "" + index, role, run.ending, excerpt(run.output), errors);
  }

  private static String trace(int index, String role, String[] cases, int place) throws Exception {
    GridstepRunner run = attempt(Recorded.class, cases[3 * place], Long.parseLong(cases[3 * place + 2]));
    return row(index, role, run, excerpt(run.errors) + GridstepRecorder.take());
  }

  private static GridstepRunner attempt(Class<?> holder, String input, long limit) throws Exception {
    System.setProperty("java.awt.headless", "true");
    return new GridstepRunner(holder, input.getBytes("UTF-8"), limit);
  }

  private static boolean isRight(GridstepRunner run, String expected) {
    String printed = run.output.size() < 2 * expected.length() + 1000 ? run.output.toString() : "";
    return run.ending.equals("finished") && printed.replaceAll("\\s*\n", "\n").trim().equals(expected.trim());
  }

  /** A long output is cut to its first and last lines, and between them the numbered answers. */
  private static String excerpt(ByteArrayOutputStream printed) throws IOException {
    String text = printed.toString("UTF-8").replace('\0', ' ').replace("\r\n", "\n");
    // The marks of a recorded copy do not count, so that its output is shortened just as the program's is.
    if (text.replace("\036", "").length() <= MAX_WHOLE_OUTPUT) return text;
    String[] lines = text.replace("\036", "").split("\n");
    StringBuilder kept = new StringBuilder();
    for (int index = 0, answers = 0; index < lines.length; index++) {
      String line = lines[index];
      if (index < KEPT_LINES || index >= lines.length - KEPT_LINES || line.startsWith("#") && answers++ < 100) {
        kept.append(line.length() > 400 ? line.substring(0, 200) + " " + line.substring(line.length() - 200) : line).append('\n');
      }
    }
    return kept.toString();
  }
}
