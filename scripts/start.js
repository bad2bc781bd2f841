// `npm start`: builds the site and serves it.
import "./build.js";

// Imported only now, since the build installs what it needs.
await import("../package/gridstep-page.js");
