// The gridstep Java helper. While it runs, the gridstep page can compile and run Java programs on this computer.
//
// Start it in your IDE, or with:  java GridstepHelper.java
// With Java 8:                    javac GridstepHelper.java   and then   java GridstepHelper
//
// - It runs a program when you press Check or Watch in the page. That program has your rights, as it has in your IDE.
// - Only this computer can reach it, and it answers only the page that it was downloaded from, which knows the secret
//   below. So do not share this file: everyone should download their own.
// - A program is stopped after its time limit, at 1 GB of memory or at 8 MB of output.
// - It works in a temporary folder, which it deletes a moment after each check.
// - It quits after two hours without work. You can stop it at any time.

import java.io.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.security.MessageDigest;
import java.util.*;
import java.util.concurrent.*;

// It is not public, so that the file compiles under any name, such as "GridstepHelper (1).java".
class GridstepHelper {
  private static final String ORIGIN = "GRIDSTEP_ORIGIN";
  private static final String SECRET = "GRIDSTEP_SECRET";
  private static final int PORT = GRIDSTEP_PORT;

  /** The page asks for a new helper if it needs another version. */
  private static final String VERSION = "1";
  private static final long IDLE_MILLISECONDS = 2 * 60 * 60 * 1000;
  /** A program's JVM and its folder are removed when they have not been used for this long. */
  private static final long KEEP_MILLISECONDS = 1500;
  private static final long MAX_RUN_MILLISECONDS = 120_000, MAX_COMPILE_MILLISECONDS = 120_000, MAX_START_MILLISECONDS = 60_000;
  private static final int MAX_OUTPUT = GRIDSTEP_MAX_OUTPUT, MAX_ERRORS = GRIDSTEP_MAX_ERRORS, MAX_MESSAGES = 100_000;
  private static final int MAX_REQUEST = 64 << 20, MAX_LINE = 8192, MAX_HEADERS = 100, MAX_CONNECTIONS = 32;
  /** A check needs a program, its recorded copy and our own solution, and times two of them in turn. */
  private static final int MAX_BUILDS = 12, MAX_RUNNING = 2;

  private static final File JAVAC = findCompiler();
  /** The class files of each recent build, by its id. They are kept in memory, so that no file is left behind. */
  private static final LinkedHashMap<String, Map<String, byte[]>> BUILDS = new LinkedHashMap<>();
  private static final Deque<Job> JOBS = new ConcurrentLinkedDeque<>();
  /** One request works at a time. */
  private static final Object WORK = new Object();
  private static volatile long lastWork = System.currentTimeMillis();

  public static void main(String[] args) throws Exception {
    ServerSocket server;
    try {
      server = new ServerSocket(PORT, 50, InetAddress.getByName("127.0.0.1"));
    } catch (BindException error) {
      System.out.println("Port " + PORT + " is in use. If the helper is already running, you need not start it again.");
      System.out.println("Otherwise press \"Use another port\" in the page, and run the new file.");
      System.exit(1);
      return;
    }
    Runtime.getRuntime().addShutdownHook(new Thread(() -> JOBS.forEach(Job::remove)));
    Executors.newSingleThreadScheduledExecutor().scheduleWithFixedDelay(GridstepHelper::tidy, 0, 250, TimeUnit.MILLISECONDS);
    if (JAVAC == null) System.out.println("This Java has no compiler. Install a JDK, and start the helper with that.");
    else System.out.println("The gridstep helper is running on port " + PORT + ". Leave it running, and go back to the page.");

    ExecutorService threads = new ThreadPoolExecutor(0, MAX_CONNECTIONS, 1, TimeUnit.MINUTES, new SynchronousQueue<>());
    while (true) {
      Socket socket = server.accept();
      try {
        threads.execute(() -> serve(socket));
      } catch (RejectedExecutionException tooMany) {
        socket.close();
      }
    }
  }

  /** A JDK 8 runs its programs with a JRE inside it, so the compiler may be one folder further up. */
  private static File findCompiler() {
    for (String path : new String[] {"bin/javac", "bin/javac.exe", "../bin/javac", "../bin/javac.exe"}) {
      File compiler = new File(System.getProperty("java.home"), path);
      if (compiler.isFile()) return compiler;
    }
    return null;
  }

  private static void tidy() {
    synchronized (WORK) {
      long idle = System.currentTimeMillis() - lastWork;
      if (idle > KEEP_MILLISECONDS) JOBS.forEach(Job::remove);
      if (idle < IDLE_MILLISECONDS) return;
    }
    System.out.println("The gridstep helper has had no work for two hours, and quits.");
    System.exit(0);
  }

  // Requests. Each is a POST to /SECRET/command.

  private static void serve(Socket connection) {
    try (Socket socket = connection) {
      socket.setSoTimeout(10_000);
      socket.setTcpNoDelay(true);
      DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
      while (true) {
        String[] request = readLine(in).split("[ /]+");
        Map<String, String> headers = readHeaders(in);
        String length = headers.getOrDefault("content-length", "");
        if (!isFromPage(request, headers) || !length.matches("\\d{1,9}") || Integer.parseInt(length) > MAX_REQUEST) {
          socket.getOutputStream().write(bytes("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"));
          return;
        }
        byte[] body = new byte[Integer.parseInt(length)];
        in.readFully(body);
        byte[] reply = answer(request[2], new String(body, StandardCharsets.UTF_8));
        String head = "HTTP/1.1 200 OK\r\nAccess-Control-Allow-Origin: " + ORIGIN + "\r\nContent-Type: application/octet-stream\r\n";
        socket.getOutputStream().write(joined(bytes(head + "Content-Length: " + reply.length + "\r\n\r\n"), reply));
      }
    } catch (IOException | InterruptedException closed) {
      // The page opens a new connection when it needs one.
    }
  }

  /** The test of the Host keeps out a site whose own name has been pointed at this computer. */
  private static boolean isFromPage(String[] request, Map<String, String> headers) {
    return request.length > 2
        && request[0].equals("POST")
        && MessageDigest.isEqual(bytes(request[1]), bytes(SECRET))
        && ORIGIN.equals(headers.get("origin"))
        && Arrays.asList("127.0.0.1:" + PORT, "localhost:" + PORT).contains(headers.get("host"));
  }

  private static Map<String, String> readHeaders(InputStream in) throws IOException {
    Map<String, String> headers = new HashMap<>();
    for (int count = 0; count < MAX_HEADERS; count++) {
      String[] header = readLine(in).split(":", 2);
      if (header.length < 2) return headers;
      headers.put(header[0].toLowerCase(Locale.ROOT), header[1].trim());
    }
    throw new IOException("too many headers");
  }

  /** Of a long line, only the start is returned. The rest is read as further lines. */
  private static String readLine(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int letter; line.length() < MAX_LINE && (letter = in.read()) != '\n'; line.append((char) letter)) {
      if (letter < 0) throw new EOFException();
    }
    return line.toString().trim();
  }

  /** A reply is one line of words, and then any texts. The fields of a request are separated by zero characters. */
  private static byte[] answer(String command, String body) throws InterruptedException {
    if (command.equals("hello")) return bytes(VERSION + (JAVAC == null ? " no-compiler\n" : " ready\n"));
    if (command.equals("stop")) {
      JOBS.forEach(Job::kill);
      return bytes("stopped\n");
    }
    synchronized (WORK) {
      try {
        if (command.equals("build")) return build(body.split("\0", -1));
        if (command.equals("run")) return run(body.split("\0", 4));
        return bytes("failed\nThere is no such command.");
      } catch (IOException | RuntimeException error) {
        JOBS.forEach(Job::remove);
        return bytes("failed\n" + error);
      } finally {
        lastWork = System.currentTimeMillis();
      }
    }
  }

  /** The fields are the name and the text of each file. */
  private static byte[] build(String[] fields) throws IOException, InterruptedException {
    Map<String, byte[]> files = new TreeMap<>();
    for (int index = 0; index + 1 < fields.length; index += 2) {
      if (!fields[index].matches("Gridstep[A-Za-z]+\\.java")) throw new IOException("That is no file of gridstep's.");
      files.put(fields[index], bytes(fields[index + 1]));
    }
    Job job = new Job("", files);
    try {
      List<String> command = command(JAVAC, "GRIDSTEP_JAVAC_ARGUMENTS -J-Xmx1g -J-XX:-UsePerfData -J-Dfile.encoding=UTF-8");
      command.addAll(files.keySet());
      job.process = job.builder(command).redirectErrorStream(true).redirectOutput(job.file("messages")).start();
      if (!job.process.waitFor(MAX_COMPILE_MILLISECONDS, TimeUnit.MILLISECONDS)) throw new IOException("The compiler did not finish.");
      if (job.isKilled) throw new IOException("The build was stopped.");
      if (job.process.exitValue() != 0) return joined(bytes("refused\n"), job.read("messages", MAX_MESSAGES));
      Map<String, byte[]> classes = new HashMap<>();
      for (String name : job.folder.toFile().list()) if (name.endsWith(".class")) classes.put(name, job.read(name, MAX_REQUEST));
      String id = UUID.randomUUID().toString();
      BUILDS.put(id, classes);
      if (BUILDS.size() > MAX_BUILDS) BUILDS.remove(BUILDS.keySet().iterator().next());
      return bytes("built " + id + "\n");
    } finally {
      job.remove();
    }
  }

  /** The fields are a build's id, the time limit, whether the run needs a new JVM, and the input. */
  private static byte[] run(String[] fields) throws IOException, InterruptedException {
    if (!BUILDS.containsKey(fields[0])) return bytes("unknown\n");
    long limit = Math.min(Long.parseLong(fields[1]), MAX_RUN_MILLISECONDS);
    Job job = running(fields[0], fields[2].equals("true"));
    // The file is overwritten in place, because truncating it first would make the system flush it to disk.
    try (RandomAccessFile input = new RandomAccessFile(job.file("GRIDSTEP_INPUT_FILE"), "rw")) {
      input.write(bytes(fields[3]));
      input.setLength(input.getFilePointer());
    }
    job.process.getOutputStream().write(bytes(limit + "\n"));
    job.process.getOutputStream().flush();
    // The program's own JVM keeps the limit, in processor time. This longer one is for a JVM that no longer answers.
    String[] words = job.reply(3 * limit + 5000).split(" ");
    boolean hasAnswered = words.length > 1;
    byte[] output = job.read("gridstep.out", hasAnswered ? MAX_OUTPUT : 0), errors = job.read("gridstep.err", hasAnswered ? MAX_ERRORS : 0);
    // A third word says that a thread of the program is still running.
    if (words.length != 2) job.remove();
    return joined(bytes(words[0] + " " + (hasAnswered ? words[1] : limit) + " " + output.length + "\n"), output, errors);
  }

  /** Returns a JVM that has this build, and waits for a time limit on its standard input. */
  private static Job running(String id, boolean needsNew) throws IOException, InterruptedException {
    for (Job job : JOBS) {
      if (job.id.equals(id) && !needsNew && !job.isKilled && job.process.isAlive()) return job;
      if (job.id.equals(id)) job.remove();
    }
    while (JOBS.size() >= MAX_RUNNING) JOBS.getFirst().remove();
    Job job = new Job(id, BUILDS.get(id));
    File java = new File(JAVAC.getParentFile(), JAVAC.getName().replace("javac", "java"));
    job.process = job.builder(command(java, "GRIDSTEP_JAVA_ARGUMENTS")).redirectErrorStream(true).start();
    new Thread(job::collectReplies).start();
    if (!job.reply(MAX_START_MILLISECONDS).startsWith("ready")) throw new IOException("Java did not start.");
    return job;
  }

  /** A process in a temporary folder of its own. */
  private static final class Job {
    final String id;
    final Path folder = Files.createTempDirectory("gridstep-");
    final BlockingQueue<String> replies = new ArrayBlockingQueue<>(16);
    volatile Process process;
    volatile boolean isKilled;

    Job(String id, Map<String, byte[]> files) throws IOException {
      this.id = id;
      JOBS.add(this);
      for (Map.Entry<String, byte[]> file : files.entrySet()) Files.write(folder.resolve(file.getKey()), file.getValue());
    }

    File file(String name) {
      return folder.resolve(name).toFile();
    }

    ProcessBuilder builder(List<String> command) {
      ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
      builder.environment().put("ONLINE_JUDGE", "1");
      return builder;
    }

    byte[] read(String name, int most) throws IOException {
      try (RandomAccessFile file = new RandomAccessFile(file(name), "rw")) {
        byte[] start = new byte[(int) Math.min(file.length(), most)];
        file.readFully(start);
        return start;
      }
    }

    void collectReplies() {
      try (InputStream in = new BufferedInputStream(process.getInputStream())) {
        while (true) {
          String line = readLine(in);
          if (line.startsWith("gridstep ")) replies.offer(line.substring("gridstep ".length()));
        }
      } catch (IOException ended) {
        replies.offer("crashed");
      }
    }

    String reply(long milliseconds) throws IOException, InterruptedException {
      String reply = replies.poll(milliseconds, TimeUnit.MILLISECONDS);
      if (isKilled) throw new IOException("The run was stopped.");
      return reply == null ? "timed-out" : reply;
    }

    void kill() {
      isKilled = true;
      if (process == null) return;
      try {
        // Only from Java 9 on can the processes that a program has started be listed.
        Object[] descendants = ((java.util.stream.Stream<?>) Process.class.getMethod("descendants").invoke(process)).toArray();
        for (Object each : descendants) Class.forName("java.lang.ProcessHandle").getMethod("destroyForcibly").invoke(each);
      } catch (ReflectiveOperationException java8) {
        // The program itself is still stopped.
      }
      process.destroyForcibly();
    }

    void remove() {
      kill();
      JOBS.remove(this);
      try {
        // Windows cannot delete the files of a process that is still running.
        if (process != null) process.waitFor();
        try (java.util.stream.Stream<Path> paths = Files.walk(folder)) {
          paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        }
      } catch (NoSuchFileException removed) {
        // It has been removed before.
      } catch (IOException | UncheckedIOException | InterruptedException error) {
        System.out.println("Could not delete " + folder + ": " + error);
      }
    }
  }

  private static List<String> command(File program, String arguments) {
    List<String> command = new ArrayList<>(Arrays.asList(arguments.split(" ")));
    command.add(0, program.getPath());
    return command;
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private static byte[] joined(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (byte[] part : parts) all.write(part, 0, part.length);
    return all.toByteArray();
  }
}
