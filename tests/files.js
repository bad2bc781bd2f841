import serveStatic from "serve-static";

/** Answers requests from a folder, which a test may change at any moment. */
export function filesOf(folder) {
  const serve = serveStatic(folder, {
    etag: false,
    lastModified: false,
    setHeaders: (response) => response.setHeader("cache-control", "no-store"),
  });
  return (request, response) => serve(request, response, () => response.writeHead(404).end());
}
