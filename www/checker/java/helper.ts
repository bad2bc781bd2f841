// The page's side of the Java helper: the file to download, whether the helper is running, and the requests to it.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { readStoredJson, writeStorage } from "../../ui/storage";
import { wasm } from "../wasm";

/** The version of `GridstepHelper.java` that this page can talk to. */
const VERSION = "1";
const KEY = "java-helper";
/** These ports are below the ones that systems hand out or reserve by themselves. */
const [FIRST_PORT, PORT_COUNT] = [20_000, 12_000];
/** This many milliseconds leave time to answer the browser's question about the local network. */
const HELLO_TIMEOUT = 20_000;

export type HelperState =
  "not-downloaded" | "not-running" | "connected" | "no-compiler" | "outdated" | "port-busy" | "denied" | "needs-https";

interface Address {
  port: number;
  secret: string;
}

/** A reply is one line of words, and then any bytes. */
export interface Reply {
  words: string[];
  rest: Uint8Array;
}

function storedAddress(): Address | undefined {
  const { port, secret } = readStoredJson<Address>(KEY, "local");
  return port && secret ? { port, secret } : undefined;
}

async function isDenied(): Promise<boolean> {
  const query = navigator.permissions?.query({ name: "loopback-network" as PermissionName });
  return (await query?.catch(() => undefined))?.state === "denied";
}

class JavaHelper {
  #address = storedAddress();
  #looking?: Promise<void>;
  readonly #state = signal<HelperState>(this.#address ? "not-running" : "not-downloaded");

  readonly state: ReadonlySignal<HelperState> = this.#state;
  readonly isConnected = computed(() => this.#state.value === "connected");

  get port(): number | undefined {
    return this.#address?.port;
  }

  /** Returns the helper's file. It is the same each time, unless a new port is asked for. */
  source(needsNewPort = false): string {
    this.#address = storedAddress() ?? this.#address;
    if (!this.#address || needsNewPort) {
      const [random = 0, ...words] = crypto.getRandomValues(new Uint32Array(5));
      const secret = words.map((word) => word.toString(16).padStart(8, "0")).join("");
      this.#address = { port: FIRST_PORT + (random % PORT_COUNT), secret };
      writeStorage("local", KEY, JSON.stringify(this.#address));
    }
    if (needsNewPort || this.#state.peek() === "not-downloaded") this.#state.value = "not-running";
    const origin = location.protocol === "file:" ? "null" : location.origin;
    return wasm.helperSource(origin, this.#address.port, this.#address.secret);
  }

  /** Finds out whether the helper is running. No request is made before it has been downloaded. */
  readonly look = (): Promise<void> => {
    this.#address = storedAddress() ?? this.#address;
    this.#looking ??= this.#findState().then((state) => {
      [this.#state.value, this.#looking] = [state, undefined];
    });
    return this.#looking;
  };

  /** A plain text needs no preflight request, which would double the time of a check. */
  async ask(command: string, fields: (string | number | boolean)[], signal?: AbortSignal): Promise<Reply> {
    const address = `http://127.0.0.1:${this.port}/${this.#address?.secret}/${command}`;
    const response = await fetch(address, { method: "POST", body: fields.join("\0"), signal });
    const bytes = new Uint8Array(await response.arrayBuffer());
    const end = bytes.indexOf("\n".charCodeAt(0));
    return { words: new TextDecoder().decode(bytes.subarray(0, end)).split(" "), rest: bytes.subarray(end + 1) };
  }

  async #findState(): Promise<HelperState> {
    // The user cannot change this refusal.
    if (!isSecureContext && (await isDenied())) return "needs-https";
    if (!this.#address) return "not-downloaded";
    const signal = AbortSignal.timeout(HELLO_TIMEOUT);
    const hello = async (): Promise<HelperState> => {
      const [version, state] = (await this.ask("hello", [], signal)).words;
      if (state !== "ready" && state !== "no-compiler") return "port-busy";
      return version !== VERSION ? "outdated" : state === "ready" ? "connected" : state;
    };
    try {
      // Such a request succeeds if any web server answers. Its reply cannot be read.
      if (!this.isConnected.peek()) await fetch(`http://127.0.0.1:${this.port}/`, { mode: "no-cors", signal });
      return await hello().catch(() => (this.isConnected.peek() ? "not-running" : "port-busy"));
    } catch {
      return (await isDenied()) ? "denied" : "not-running";
    }
  }
}

export const javaHelper = new JavaHelper();
