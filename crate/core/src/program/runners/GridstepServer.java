import java.io.*;
import java.nio.file.*;

/** Runs the program once for each line that the command sends, which holds the time limit. All else goes through files. */
public final class GridstepServer {
  public static void main(String[] args) throws Exception {
    BufferedReader orders = new BufferedReader(new InputStreamReader(System.in));
    PrintStream replies = System.out;
    replies.println("\ngridstep ready 0");
    for (String limit; (limit = orders.readLine()) != null; ) {
      byte[] input = Files.readAllBytes(Paths.get("gridstep.in"));
      GridstepRunner run = new GridstepRunner(GridstepCheck.Yours.class, input, Long.parseLong(limit));
      Files.write(Paths.get("gridstep.out"), run.output.toByteArray());
      Files.write(Paths.get("gridstep.err"), run.errors.toByteArray());
      replies.println("\ngridstep " + run.ending + " " + run.milliseconds + (run.isStuck ? " stuck" : ""));
    }
    Runtime.getRuntime().halt(0);
  }
}
