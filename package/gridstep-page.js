#!/usr/bin/env node
// Serves the built site.
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import serveStatic from "serve-static";

const USAGE = `Usage: gridstep-page [--host [ADDRESS]] [--port PORT]

  --host   serve the whole network, as in a classroom, or one address (default: this computer only)
  --port   default: PORT from the environment, else 5173`;

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(2);
};

/** @type {() => { host: string, port: number }} */
const readArguments = () => {
  try {
    const { values, positionals } = parseArgs({
      // A bare --host is a flag, and an address after it a positional.
      args: process.argv.slice(2).flatMap((word) => (word.startsWith("--host=") ? ["--host", word.slice(7)] : word)),
      options: { host: { type: "boolean" }, port: { type: "string" }, help: { type: "boolean", short: "h" } },
      allowPositionals: true,
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const port = values.port ?? (process.env.PORT || "5173");
    if (positionals.length > Number(values.host ?? 0)) throw new Error(`Unexpected argument ${positionals.at(-1)}`);
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`The port must be 0 to 65535, not ${port}`);
    return { host: values.host ? (positionals[0] ?? "0.0.0.0") : "127.0.0.1", port: Number(port) };
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
};

const { host, port } = readArguments();
const files = serveStatic(fileURLToPath(new URL("../dist", import.meta.url)), {
  extensions: ["html"],
  fallthrough: false,
});
const server = createServer((request, response) => {
  // Whatever goes wrong with a request ends that request alone.
  /** @type {(error?: { status?: number, headers?: Record<string, string> }) => void} */
  const refuse = (error) =>
    void (response.headersSent ? response.destroy() : response.writeHead(error?.status ?? 500, error?.headers).end());
  try {
    files(request, response, refuse);
  } catch {
    refuse({ status: 400 });
  }
});
server.on("error", (error) =>
  fail(`Cannot serve on ${host}:${port} (${error.message}). Choose another with --port or PORT.`),
);
server.listen(port, host, () => {
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const addresses =
    host === "0.0.0.0" ? all.filter(({ family }) => family === "IPv4").map(({ address }) => address) : [host];
  for (const address of addresses)
    console.log(`gridstep is at http://${address.includes(":") ? `[${address}]` : address}:${bound.port}/`);
});
