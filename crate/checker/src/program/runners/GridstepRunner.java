import java.io.*;
import java.util.*;

/** Runs a program nested in GridstepCheck on one input, as if it had its own JVM. Must stay Java 8 and ASCII. */
public final class GridstepRunner {
  private static final int MAX_OUTPUT = 8 << 20, MAX_ERRORS = 1 << 16, MAX_SLOWDOWN = 200;
  private static final long STACK = 128L << 20;
  private static final ThreadGroup GROUP = new ThreadGroup("program");
  private static final HashMap<String, byte[]> CLASSES = new HashMap<>();

  /** Every loop of the program looks at this. */
  public static volatile boolean isOver;
  private static volatile GridstepRunner current;
  private static File file;

  /** Ends the program's threads. It is an Error, so that catching Exception does not keep them alive. */
  public static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    public Stop() {
      super(null, null, false, false);
    }
  }

  volatile String ending;
  final ByteArrayOutputStream output = new ByteArrayOutputStream(), errors = new ByteArrayOutputStream();
  long milliseconds;
  /** A thread of the program is still running, so this JVM is no good for another case. */
  boolean isStuck;
  private final byte[] input;
  private boolean hasFile;
  private FileInputStream openedInput;

  /** In place of System.exit. */
  public static void exit(int status) {
    current.end(status == 0 ? "finished" : "crashed", status == 0 ? "" : "System.exit(" + status + ")\n");
    throw new Stop();
  }

  static int outputSize() {
    return current.output.size();
  }

  /** Adds a mark to the output, by which a recording tells what had been printed when. Returns whether it did. */
  static boolean markOutput() {
    if (current.ending == null) current.output.write(30);
    return current.ending == null;
  }

  /** In place of System.setIn and System.setOut. */
  public static void keepStream(Object unused) {}

  /** In place of the name of any file that the program opens. */
  public static synchronized String inputFile() {
    try {
      if (file == null) (file = File.createTempFile("gridstep", ".in")).deleteOnExit();
      if (!current.hasFile) java.nio.file.Files.write(file.toPath(), current.input);
      current.hasFile = true;
      return file.getPath();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** In place of FileDescriptor.in. */
  public static synchronized FileDescriptor inputDescriptor() {
    try {
      if (current.openedInput == null) current.openedInput = new FileInputStream(inputFile());
      return current.openedInput.getFD();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** In place of a FileOutputStream on FileDescriptor.out or FileDescriptor.err. */
  public static final class RedirectedFileOutputStream extends FileOutputStream {
    private final PrintStream target;

    public RedirectedFileOutputStream(PrintStream target) {
      super(new FileDescriptor());
      this.target = target;
    }

    @Override
    public void write(int value) {
      target.write(value);
    }

    @Override
    public void write(byte[] bytes) {
      target.write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      target.write(bytes, start, length);
    }
  }

  /** In place of a FileWriter on one of those. Like it, this keeps its text until it is flushed. */
  public static final class RedirectedFileWriter extends FileWriter {
    private final Writer target;

    public RedirectedFileWriter(PrintStream target) {
      super(new FileDescriptor());
      this.target = new OutputStreamWriter(target);
    }

    @Override
    public void write(int letter) throws IOException {
      target.write(letter);
    }

    @Override
    public void write(char[] letters, int start, int length) throws IOException {
      target.write(letters, start, length);
    }

    @Override
    public void write(String text, int start, int length) throws IOException {
      target.write(text, start, length);
    }

    @Override
    public void flush() throws IOException {
      target.flush();
    }

    @Override
    public void close() throws IOException {
      target.flush();
    }
  }

  /** Runs the program in the class `holder`. Afterwards the standard streams are still the program's. */
  GridstepRunner(Class<?> holder, byte[] input, long limit) throws Exception {
    this.input = input;
    String name = holder.getName() + (String) holder.getDeclaredField("GRIDSTEP_MAIN").get(null);
    ClassLoader loader = new Fresh(holder.getEnclosingClass().getName());
    System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
    System.setOut(new PrintStream(new Sink(output, MAX_OUTPUT), false, "UTF-8"));
    System.setErr(new PrintStream(new Sink(errors, MAX_ERRORS), false, "UTF-8"));
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
    current = this;
    isOver = false;

    long start = System.nanoTime();
    Thread main = new Thread(GROUP, () -> callMain(name, loader), "main", STACK);
    main.start();
    if (!join(limit)) end("timed-out", "");
    milliseconds = (System.nanoTime() - start) / 1000000;
    end("finished", "");
    GROUP.interrupt();
    isStuck = !join(1000);
    if (openedInput != null) openedInput.close();
  }

  private void callMain(String name, ClassLoader loader) {
    try {
      java.lang.reflect.Method main = loader.loadClass(name).getDeclaredMethod("gridstepMain", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (java.lang.reflect.InvocationTargetException error) {
      fail(error.getCause());
    } catch (ReflectiveOperationException error) {
      end("crashed", "There is no public static void main(String[] args).\n");
    } catch (Error error) {
      fail(error);
    }
  }

  /**
   * Waits for the program's threads, as the JVM would, and says whether all have ended within so many milliseconds.
   * Time in which they are ready to run, but a busy computer does not let them, is not counted.
   */
  private boolean join(long limit) throws InterruptedException {
    boolean wasOver = isOver;
    Map<Thread, Long> processorTimes = new HashMap<>();
    Thread[] alive = new Thread[64];
    long used = 0, polled = System.nanoTime();
    for (int count; (count = GROUP.enumerate(alive)) > 0; ) {
      if (used > limit * 1000000 || isOver != wasOver) return false;
      alive[0].join(20);
      long now = System.nanoTime(), worked = 0;
      boolean isMeasured = false;
      for (Thread thread : Arrays.copyOf(alive, count)) {
        long time = thread.getState() == Thread.State.RUNNABLE ? processorTime(thread) : -1;
        if (time < 0) continue;
        worked += time - processorTimes.getOrDefault(thread, time);
        processorTimes.put(thread, time);
        isMeasured = true;
      }
      // A thread that waits in the system, as for a pipe, is called runnable too, and must not be waited for without end.
      used += isMeasured ? Math.max(worked, (now - polled) / MAX_SLOWDOWN) : now - polled;
      polled = now;
    }
    return true;
  }

  /** In nanoseconds, or -1 if it is not known. By reflection, since a project with a module-info.java may lack these classes. */
  private static long processorTime(Thread thread) {
    try {
      Object threads = Class.forName("java.lang.management.ManagementFactory").getMethod("getThreadMXBean").invoke(null);
      Class<?> type = Class.forName("java.lang.management.ThreadMXBean");
      return (Long) type.getMethod("getThreadCpuTime", long.class).invoke(threads, thread.getId());
    } catch (ReflectiveOperationException error) {
      return -1;
    }
  }

  private void fail(Throwable error) {
    if (error instanceof Stop) return;
    StackTraceElement[] calls = error.getStackTrace();
    error.setStackTrace(Arrays.copyOf(calls, Math.min(calls.length, 12)));
    StringWriter trace = new StringWriter();
    error.printStackTrace(new PrintWriter(trace));
    end("crashed", trace.toString());
  }

  /** The first ending counts. */
  private synchronized void end(String how, String message) {
    if (ending != null) return;
    byte[] bytes = message.getBytes(java.nio.charset.StandardCharsets.UTF_8);
    errors.write(bytes, 0, bytes.length);
    ending = how;
    isOver = true;
  }

  private final class Sink extends OutputStream {
    private final ByteArrayOutputStream kept;
    private final int most;

    Sink(ByteArrayOutputStream kept, int most) {
      this.kept = kept;
      this.most = most;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
      if (ending != null) throw new Stop();
      if (kept.size() < most) kept.write(bytes, start, Math.min(length, most));
      if (output.size() >= MAX_OUTPUT) end("flooded", "");
    }
  }

  /** Defines the program's classes anew, so that their static fields start afresh. */
  private static final class Fresh extends ClassLoader {
    private final String outer;

    Fresh(String outer) {
      super(GridstepRunner.class.getClassLoader());
      this.outer = outer;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.startsWith(outer) || name.startsWith(outer + "$Gridstep")) return super.loadClass(name, resolve);
      Class<?> known = findLoadedClass(name);
      if (known != null) return known;
      if (!CLASSES.containsKey(name)) {
        try (InputStream stream = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
          if (stream == null) throw new ClassNotFoundException(name);
          CLASSES.put(name, readAll(stream));
        } catch (IOException error) {
          throw new ClassNotFoundException(name, error);
        }
      }
      return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
    }
  }

  static byte[] readAll(InputStream stream) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    byte[] buffer = new byte[1 << 14];
    for (int length; (length = stream.read(buffer)) > 0; ) all.write(buffer, 0, length);
    return all.toByteArray();
  }
}
