import java.io.*;
import java.util.*;

/** Runs the cases, and prints in one line those whose output is not the expected text. Java 8, ASCII. */
public final class GridstepKit {
  private static final int MOST_FAILURES = 80, MOST_HANGS = 16, MOST_BYTES = 60000, KEPT_LINES = 14;

  static void run(String print, String[] packed) throws Exception {
    PrintStream console = System.out;
    System.setProperty("java.awt.headless", "true");
    byte[] zipped = Base64.getDecoder().decode(String.join("", packed));
    byte[] bytes = GridstepRunner.readAll(new java.util.zip.InflaterInputStream(new ByteArrayInputStream(zipped)));
    // An input, its expected output and its time limit, over and over. The first is only timed.
    String[] cases = new String(bytes, "UTF-8").split("\0");
    int count = cases.length / 3 - 1, ran = 0, failures = 0, hangs = 0, unrepeated = 0;
    console.println("gridstep: running up to " + count + " inputs. This takes a few seconds.");

    StringBuilder runs = new StringBuilder();
    boolean isStuck = false;
    for (; ran < count && failures < MOST_FAILURES && hangs < MOST_HANGS && runs.length() < MOST_BYTES && !isStuck; ran++) {
      int at = 3 * ran + 3;
      long limit = Long.parseLong(cases[at + 2]);
      GridstepRunner run = attempt(Yours.class, cases[at], limit / 10);
      if (isRight(run, cases[at + 1])) continue;
      // A failure must happen again, with the full limit. Of the hangs, only the first is waited out.
      boolean wasLate = run.ending.equals("timed-out"), isRepeated = !wasLate || hangs == 0;
      isStuck = run.isStuck;
      if (isRepeated) run = attempt(Yours.class, cases[at], limit);
      isStuck |= run.isStuck;
      if (isRight(run, cases[at + 1])) {
        if (!wasLate) unrepeated++;
        continue;
      }
      failures++;
      if (run.ending.equals("timed-out") || run.ending.equals("flooded")) hangs++;
      for (Object field : new Object[] {ran, isRepeated, run.ending, excerpt(run.output), excerpt(run.errors)}) {
        runs.append('\0').append(field);
      }
    }

    String yours = "", ours = "";
    if (failures == 0) {
      // The listing gets a run to warm up, as the program has had.
      attempt(Ours.class, cases[0], 60000);
      GridstepRunner run = attempt(Yours.class, cases[0], Long.parseLong(cases[2]));
      if (isRight(run, cases[1])) yours = "" + run.milliseconds;
      if (!yours.isEmpty() || run.ending.equals("timed-out")) ours = "" + attempt(Ours.class, cases[0], 60000).milliseconds;
    }
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    try (OutputStream zip = new java.util.zip.DeflaterOutputStream(result)) {
      zip.write((String.join("\0", print, "" + ran, "" + unrepeated, yours, ours) + runs).getBytes("UTF-8"));
    }
    console.println("gridstep: done. Copy all of this (Ctrl+A, Ctrl+C) and paste it into the page.");
    console.println("GRIDSTEP{" + Base64.getEncoder().encodeToString(result.toByteArray()) + "}");
    console.flush();
    System.exit(0);
  }

  private static GridstepRunner attempt(Class<?> holder, String input, long limit) throws Exception {
    return new GridstepRunner(holder, input.getBytes("UTF-8"), limit);
  }

  private static boolean isRight(GridstepRunner run, String expected) {
    String printed = run.output.size() < 2 * expected.length() + 1000 ? run.output.toString() : "";
    return run.ending.equals("finished") && printed.replaceAll("\\s*\n", "\n").trim().equals(expected.trim());
  }

  /** The first and last lines, and between them the numbered answers. */
  private static String excerpt(ByteArrayOutputStream printed) throws IOException {
    String[] lines = printed.toString("UTF-8").replace('\0', ' ').split("\r?\n");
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
