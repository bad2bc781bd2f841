// `gridstep-page`, which a whole class depends on.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { expect, test } from "./page.js";

const get = (target, ...headers) =>
  [`GET ${target} HTTP/1.1`, "Host: class", "Connection: close", ...headers, "", ""].join("\r\n");

test("no request stops the server, nor leaves a file open", async () => {
  const server = spawn(process.execPath, ["package/gridstep-page.js", "--port", "0"]);
  const port = Number(/:(\d+)\//.exec(await once(server.stdout, "data"))[1]);
  /** Hangs up after the first bytes of the answer, as a phone does that leaves the room. */
  const statusOf = async (request) => {
    const socket = connect(port, "127.0.0.1");
    socket.write(request);
    const [answer] = await once(socket, "data");
    socket.destroy();
    return Number(String(answer).split(" ")[1]);
  };
  try {
    for (const [request, status] of [
      [get("/", "Range: bytes=10-5"), 416],
      [get("/", "Range: bytes=99999999999999999999-"), 416],
      [get("/", "Range: bytes=5-10"), 206],
      [get("/", "Range: bytes=-5"), 206],
      [get("/", "Range: pages"), 200],
      [get("/", 'If-Match: "other"'), 412],
      [get("/%"), 400],
      [get("/%00"), 400],
      [get("http://[/"), 400],
      [get("/../package.json"), 403],
      [get(`/${"a".repeat(5000)}`), 404],
      [get("/", `Cookie: ${"a".repeat(100_000)}`), 431],
      [get("/").replace("GET", "POST"), 405],
      ["hello\r\n\r\n", 400],
      [get("/gridstep"), 200],
    ])
      expect(await statusOf(request), request.slice(0, 80)).toBe(status);

    const large = `/clang/${readdirSync("dist/clang")[0]}/llvm.core.wasm.bin`;
    for (let count = 0; count < 50; count++) expect(await statusOf(get(large))).toBe(200);
    if (process.platform === "linux")
      await expect.poll(() => readdirSync(`/proc/${server.pid}/fd`).length).toBeLessThan(40);
    expect(await statusOf(get("/"))).toBe(200);
  } finally {
    server.kill();
  }
});
