/** Runs the app in Pyodide, one message at a time. */

import { Home } from "./home.js";

const here = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

let loaded = 0;
const plainFetch = self.fetch;
// Pyodide fetches its own parts: it tells nothing of how far it has got, and knows nothing of our gzipped files.
self.fetch = async (...request) => {
  const response = await plainFetch(...request).catch(fail);
  if (!response.ok) fail(response.statusText);
  count(response.clone()).catch(() => undefined);
  if (response.url.endsWith(".bin")) return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  // A browser compiles it only under this type, which not every host knows.
  const headers = { "Content-Type": "application/wasm" };
  const isMislabelled = response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"];
  return isMislabelled ? new Response(response.body, { headers }) : response;
};

// If a browser is too old to compile it, Pyodide would wait for ever.
const plainInstantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (/** @type {any} */ source, /** @type {any} */ imports) => plainInstantiate(source, imports).catch(fail);

// Python's "trampoline" uses WebAssembly's garbage collector, which crashes iOS 18 (WebKit's bug 293113). If that module
// is refused, it falls back on JavaScript. A worker cannot tell an iPad from a Mac, so this holds for all of WebKit.
if (/AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent)) {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new WebAssembly.CompileError("Unsafe in WebKit.");
      return new Module(bytes);
    },
  });
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function fail(error) {
  postMessage({ failure: true });
  throw error;
}

/** @param {Response} response */
async function count(response) {
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    postMessage({ loaded: (loaded += part.value.length) });
  }
}

/**
 * @param {any} pyodide
 * @param {ArrayBuffer} packed
 * @returns {[string, Uint8Array][]}
 */
function appFiles(pyodide, packed) {
  const unpacked = pyodide.runPython("from compression import zstd\nlambda packed: zstd.decompress(packed.to_bytes())")(packed);
  /** @type {Uint8Array} */
  const bytes = unpacked.toJs();
  unpacked.destroy();
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

/** @param {object} arrival */
async function open(arrival) {
  const coming = fetch(here("app.zst")).then((response) => response.arrayBuffer());
  const [{ loadPyodide }, machine] = await Promise.all([import(here("pyodide.js")), import(here("pyodide.asm.js"))]);
  const env = { TABLETOP_TUTOR_HOME: Home.FOLDER, TABLETOP_TUTOR_LOCALE_DIR: "/app/locale" };
  const pyodide = await loadPyodide({ indexURL: here("./"), createPyodideModule: machine.default, stdLibURL: here("library.bin"), env });
  for (const [path, content] of appFiles(pyodide, await coming)) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content, { canOwn: true });
  }
  const Site = pyodide.runPython("import sys; sys.path.insert(0, '/app')\nfrom tutor.web.static.in_worker import Site\nSite");
  const home = new Home(pyodide.FS);
  const site = await home.use(() => Site(JSON.stringify(arrival)));
  return { home, site };
}

/** @type {ReturnType<typeof open>} */
let opened;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {object} message */
async function answer(message) {
  const { home, site } = await opened;
  await home.use(() => {
    site.note_storage(home.isKept, home.wasReplaced);
    home.wasReplaced = false;
    postMessage({ reply: site.answer(JSON.stringify(message)) });
  });
}

self.onmessage = ({ data }) => {
  if (data.arrival) opened = open(data.arrival);
  else queue = queue.then(() => answer(data.message)).catch(fail).catch(console.error);
};
