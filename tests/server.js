// Serves the built site under a sub-path, and nothing outside it.
import { createServer } from "node:http";
import { filesOf } from "./files.js";

const site = filesOf("dist");

createServer((request, response) => {
  if (!request.url.startsWith("/class/"))
    return response.writeHead(404, { "content-type": "text/html" }).end("Not the site");
  request.url = request.url.slice("/class".length);
  site(request, response);
}).listen(Number(process.argv[2]), "127.0.0.1");
