// The Java helper: checking and watching with one press, what it refuses, and what it leaves behind.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { pathToFileURL } from "node:url";
import { findChromium } from "../scripts/browsers.js";
import { filesOf } from "./files.js";
import { downloadHelper, expectHelper, test } from "./helper.js";
import { expect, lines } from "./page.js";
import { check, expectResult, openProgram } from "./programs.js";

const UNMARKED = ["snake/Habits.java", ["map[0][0] = 1;", ""]];

test.beforeEach(async ({ app }) => {
  test.setTimeout(240_000);
  await app.press("My program");
  await openProgram(app, ...UNMARKED);
});

/** Returns the status and the text of the helper's reply. */
async function ask({ port }, path, headers, { method = "POST", body = "" } = {}) {
  const sent = request({ host: "127.0.0.1", port, path, method, headers, agent: false }).end(body);
  const [reply] = await once(sent, "response");
  return [reply.statusCode, Buffer.concat(await reply.toArray()).toString()];
}

test("Java is checked and watched with one press, also after a reload and a restart", async ({ app, startHelper }) => {
  const source = await downloadHelper(app);
  await expectHelper(app, "not-running");
  const helper = await startHelper(source);
  await expectHelper(app, "connected");
  await expect(app.id("kit")).toHaveCount(0);
  await app.id("check-start").click();
  await expectResult(app, "wrong", "prints 5, but the answer is 4", "Never marks the starting cell");
  await expect(app.page.locator(".cm-line.blamed")).toContainText("map[y][x] == 1");
  await expect.poll(() => readdirSync(helper.temporary)).toEqual([]);

  await helper.stop();
  await expect(app.id("kit")).toBeVisible();
  await startHelper(source);
  await expectHelper(app, "connected");
  await app.id("check-start").click();
  await expectResult(app, "wrong", "Never marks the starting cell");

  await app.page.reload();
  await expectHelper(app, "connected");
  await check(
    app,
    ["snake/Habits.java", ["time++;", "time++"]],
    "compile-error",
    "Habits.java:32: error: ';' expected",
  );
  await openProgram(app, "watch/Writes.java");
  await app.id("other-problem").click();
  await app.id("watch-input").fill(lines("2 3/1 2 6/4 5 6"));
  await app.id("watch-start").click();
  await expect(app.id("recording").getByRole("button", { name: "grid", exact: true })).toBeVisible({ timeout: 60_000 });
});

test("time, memory and output are capped, and Cancel frees the helper", async ({ app, startHelper }) => {
  const helper = await startHelper(await downloadHelper(app));
  await expectHelper(app, "connected");
  await app.id("other-problem").click();
  const watch = async (body) => {
    await app.id("program").fill(`class Main { public static void main(String[] a) { ${body} } }`);
    await app.id("watch-start").click();
  };
  await watch("while (true) Math.random();");
  await expect(app.id("watch-result")).toContainText("Recording");
  await app.press("Cancel");
  for (const [body, said] of [
    ["int[] all = new int[500_000_000];", "OutOfMemoryError"],
    [
      'int[][] b = new int[2][2]; while (true) System.out.println("x".concat(new String(new char[999])));',
      "did not end",
    ],
    // An empty loop cannot be stopped from inside its JVM.
    ["int[][] b = new int[2][2]; while (b[0][0] == 0);", /did not end|No two-dimensional/],
  ]) {
    await watch(body);
    await expect(app.id("watch-result")).toContainText(said, { timeout: 100_000 });
  }
  await expect.poll(() => readdirSync(helper.temporary)).toEqual([]);
});

test("the helper serves only its own page, and a link or a reload runs nothing", async ({
  app,
  startHelper,
  baseURL,
}) => {
  const source = await downloadHelper(app);
  const [helper, origin] = [await startHelper(source), new URL(baseURL).origin];
  const hello = `/${helper.secret}/hello`;
  expect(await ask(helper, hello, { origin })).toEqual([200, "1 ready\n"]);
  for (const [path, headers, options] of [
    ["/hello", { origin }],
    [`/${"0".repeat(32)}/hello`, { origin }],
    [`/${helper.secret.slice(0, -1)}/hello`, { origin }],
    [hello, {}],
    [hello, { origin: "null" }],
    [hello, { origin: `${origin}0` }],
    [hello, { origin, host: `other.example:${helper.port}` }],
    [hello, { origin }, { method: "GET" }],
    [hello, { origin, "content-length": 999_999_999 }],
  ])
    expect(await ask(helper, path, headers, options)).toEqual([403, ""]);
  const outside = await ask(helper, `/${helper.secret}/build`, { origin }, { body: "../Gridstep.java\0class A {}" });
  expect(outside[1]).toMatch(/^failed/);
  expect(readdirSync(helper.temporary)).toEqual([]);

  if (process.platform === "linux") {
    const hexPort = helper.port.toString(16).toUpperCase().padStart(4, "0");
    const sockets = ["tcp", "tcp6"].map((name) => readFileSync(`/proc/net/${name}`, "utf8")).join("");
    const listening = [...sockets.matchAll(RegExp(`(\\w+):${hexPort} 0+:0000 0A`, "g"))];
    expect(listening.map(([, address]) => address.slice(-8))).toEqual(["0100007F"]);
  }
  expect(source).toMatch(/^[ -~\n]+$/);
  execFileSync("javac", ["--release", "8", "-Xlint:-options", "GridstepHelper.java"], { cwd: helper.cwd });

  const commands = new Set();
  app.page.on("request", (sent) => sent.method() === "POST" && commands.add(sent.url().split("/").at(-1)));
  for (const address of ["#snake", "#check/class", "#check"]) await app.go(address);
  await app.page.reload();
  await expectHelper(app, "connected");
  expect([...commands]).toEqual(["hello"]);
});

test("a busy port and a missing compiler are explained, and an idle helper quits", async ({ app, startHelper }) => {
  const source = await downloadHelper(app);
  const other = createServer((_, reply) => reply.end("other")).listen(/PORT = (\d+)/.exec(source)[1], "127.0.0.1");
  await expectHelper(app, "port-busy");
  expect((await startHelper(source)).said).toContain("is in use");
  const second = String(await app.download(app.id("helper-status").getByRole("button")));
  other.closeAllConnections();
  other.close();

  const withoutCompiler = await startHelper(second.replaceAll("bin/javac", "bin/none"));
  await expect(app.id("helper-status")).toContainText("Install a JDK");
  await withoutCompiler.stop();

  // The page's asking whether the helper is there does not count as work.
  const idle = await startHelper(second.replace("2 * 60 * 60 * 1000", "6000"));
  await expectHelper(app, "connected");
  expect((await idle.ended)[0]).toBe(0);
  await expectHelper(app, "not-running");
});

test("the single file reaches a helper too", async ({ app, startHelper }) => {
  await app.go(`${pathToFileURL("dist/gridstep.html")}#check`);
  await openProgram(app, ...UNMARKED);
  await startHelper(await downloadHelper(app));
  await expectHelper(app, "connected");
  await app.id("check-start").click();
  await expectResult(app, "wrong", "Never marks the starting cell");
});

test("a public page needs the user's permission, and https", async ({
  drivers,
  startHelper,
  playwright,
  launchOptions,
}, testInfo) => {
  const [keys, passphrase] = [testInfo.outputPath("keys.p12"), "secret"];
  const keyOptions = ["-genkeypair", "-keyalg", "EC", "-dname", "CN=site.test", "-storetype", "PKCS12"];
  execFileSync("keytool", [...keyOptions, "-keystore", keys, "-storepass", passphrase], { stdio: "ignore" });
  const servers = [createSecureServer({ pfx: readFileSync(keys), passphrase }), createServer()];
  await Promise.all(
    servers.map((each) => once(each.on("request", filesOf("dist")).listen(0, "127.0.0.1"), "listening")),
  );
  const ports = servers.map((server) => server.address().port);
  // This Chromium takes our two servers for sites on the internet.
  const asPublic = [
    `--ip-address-space-overrides=${ports.map((port) => `127.0.0.1:${port}=public`)}`,
    "--host-resolver-rules=MAP site.test 127.0.0.1",
    "--no-proxy-server",
  ];
  // Only the full browser has permissions as users meet them.
  const args = [...launchOptions.args, ...asPublic];
  const browser = await playwright.chromium.launch({ executablePath: findChromium(), args });
  const app = drivers.of(await browser.newPage({ ignoreHTTPSErrors: true }));

  await app.go(`https://site.test:${ports[0]}/#check`);
  await openProgram(app, ...UNMARKED);
  await startHelper(await downloadHelper(app));
  // A browser without a window answers its own question with no.
  await expect(app.id("helper-status")).toContainText("The browser blocks the helper");
  await app.page.context().grantPermissions(["local-network-access"], { origin: new URL(app.page.url()).origin });
  await expectHelper(app, "connected");

  await app.go(`http://site.test:${ports[1]}/#check`);
  await openProgram(app, ...UNMARKED);
  await expectHelper(app, "needs-https");
  await expect(app.id("java-helper")).toHaveCount(0);
  const singleFile = await app.startDownload(app.id("helper-status").getByRole("link"));
  expect(singleFile.suggestedFilename()).toBe("gridstep.html");
  await browser.close();
  for (const server of servers) server.close();
});
