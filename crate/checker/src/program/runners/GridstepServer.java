import java.io.*;
import java.nio.file.*;

/** Runs the program once for each line on standard input, which holds the time limit. Its input and output are files. */
public final class GridstepServer {
  public static void main(String[] args) throws Exception {
    BufferedReader orders = new BufferedReader(new InputStreamReader(System.in));
    PrintStream replies = System.out;
    // These stay open, because a file that is truncated and closed for each run would be flushed to disk each time.
    RandomAccessFile output = new RandomAccessFile("gridstep.out", "rw"), errors = new RandomAccessFile("gridstep.err", "rw");
    replies.println("\ngridstep ready 0");
    for (String limit; (limit = orders.readLine()) != null; ) {
      byte[] input = Files.readAllBytes(Paths.get("gridstep.in"));
      GridstepRunner run = new GridstepRunner(GridstepCheck.Yours.class, input, Long.parseLong(limit));
      run.errors.write(GRIDSTEP_TRACE.getBytes("UTF-8"));
      overwrite(output, run.output);
      overwrite(errors, run.errors);
      replies.println("\ngridstep " + run.ending + " " + run.milliseconds + (run.isStuck ? " stuck" : ""));
    }
    Runtime.getRuntime().halt(0);
  }

  private static void overwrite(RandomAccessFile file, ByteArrayOutputStream text) throws IOException {
    file.seek(0);
    file.write(text.toByteArray());
    file.setLength(text.size());
  }
}
