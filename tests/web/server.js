// A web server on this computer, which notes what it is asked for, and can refuse or hold a file.
// Unlike a browser's driver, it sees a worker's requests, and is the same for every browser.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const usedPorts = new Set();

/** Listens on a port that no earlier server had, so that a browser has stored nothing for it. */
export async function listen(answer) {
  const http = createServer(answer).listen(0, "127.0.0.1");
  await once(http, "listening");
  const { port } = http.address();
  if (usedPorts.has(port)) {
    return listen(answer).finally(() => http.close());
  }
  usedPorts.add(port);
  return {
    address: `http://127.0.0.1:${port}/`,
    close() {
      http.close();
      http.closeAllConnections();
    },
  };
}

export class Server {
  /** The path of each request, in order. Nothing is cached, so none is left out. */
  requests = [];
  /** Those that were refused on purpose. */
  refused = [];
  /** Those for which there is no file. */
  missing = [];
  #content;
  #headers;
  #rules = new Map();

  /**
   * In `content`, a path that ends in "/" gives a folder, and any other the text or bytes of a file.
   * With `cors`, pages from other servers may fetch from this one.
   */
  static async open(content, { cors = false } = {}) {
    const server = new Server();
    server.#content = content;
    server.#headers = {
      "Cache-Control": "no-store",
      ...(cors && { "Access-Control-Allow-Origin": "*" }),
    };
    return Object.assign(server, await listen((...exchange) => server.#answer(...exchange)));
  }

  /** How often a path has been asked for. */
  count(path) {
    return this.requests.filter((asked) => asked === path).length;
  }

  /** Answers with a status from now on. With none it hangs up, and a browser may ask again. */
  refuse(path, status) {
    this.#rules.set(path, (response) => {
      this.refused.push(path);
      if (status) {
        response.writeHead(status, this.#headers).end("Refused");
      } else {
        response.destroy();
      }
    });
  }

  /** Keeps a file's bytes back. Returns a list that gains, for each request, a function to send them. */
  hold(path) {
    const held = [];
    // The headers go at once: until it has them, a browser queues other requests for the same file.
    const wait = () => new Promise((release) => held.push(release));
    this.#rules.set(path, (response) => this.#send(path, response, wait));
    return held;
  }

  /** Ends a refusal or a hold, for later requests. */
  allow(path) {
    this.#rules.delete(path);
  }

  #answer(request, response) {
    const path = new URL(request.url, this.address).pathname.replace(/\/$/, "/index.html");
    if (path === "/favicon.ico") {
      response.writeHead(204).end(); // a browser's own guess, for a page that names no icon
      return;
    }
    this.requests.push(path);
    if (this.#rules.has(path)) {
      this.#rules.get(path)(response);
    } else {
      this.#send(path, response);
    }
  }

  async #send(path, response, wait) {
    const body = await this.#read(path);
    if (body === undefined) {
      this.missing.push(path);
      response.writeHead(404, this.#headers).end("Not found");
    } else {
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { ...this.#headers, "Content-Type": type });
      if (wait) {
        response.flushHeaders();
        await wait();
      }
      response.end(body);
    }
  }

  async #read(path) {
    if (path in this.#content) {
      return this.#content[path];
    }
    const [folder] = Object.keys(this.#content)
      .filter((start) => start.endsWith("/") && path.startsWith(start))
      .sort((a, b) => b.length - a.length);
    const file = folder && join(this.#content[folder], path.slice(folder.length));
    return file && readFile(file).catch(() => undefined);
  }
}
