"""A host that only serves files, compressed, under a path of its own."""

import gzip
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

PATH = "/school/桌遊/"
#: All that an old host knows.
TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml", "png": "image/png"}
LIVE = '#app:not([data-page=""])'
EVERY_FEATURE = Path(__file__).with_name("every-feature")
#: For the worker: its storage is "dropped", "refused" or "allowed" when the page calls ORDER_STORAGE.
FICKLE_STORAGE = """{
  const [orders, open, connections] = [new BroadcastChannel("storage"), indexedDB.open.bind(indexedDB), []];
  let isRefused = false;
  indexedDB.open = (...values) => {
    if (isRefused) throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    const request = open(...values);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
  orders.onmessage = ({ data }) => {
    isRefused = data === "refused";
    for (const each of connections.splice(0)) each.close();
    orders.postMessage("done");
  };
}"""
ORDER_STORAGE = """(order) => new Promise((done) => {
  window.orders = Object.assign(new BroadcastChannel("storage"), { onmessage: () => done(true) });
  window.orders.postMessage(order);
})"""
compressed = cache(lambda content: gzip.compress(content, 6))


class StaticHost:
    def __init__(self, files):
        """`files` are contents by name, and may be swapped for another version's."""
        self.files, self.sent, self.is_down = files, {}, False
        self.types = {**TYPES}
        #: While it is cleared, Python's download hangs.
        self.lets_python_through = threading.Event()
        self.lets_python_through.set()
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                host.answer(self)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def answer(self, request):
        name = unquote(urlsplit(request.path).path).removeprefix(PATH) or "index.html"
        if self.is_down:
            return
        if name not in self.files:
            request.send_error(404)
            return
        if name.endswith(".wasm"):
            self.lets_python_through.wait()
        body = self.sent[name] = compressed(self.files[name])
        request.send_response(200)
        request.send_header("Content-Type", self.types.get(name.rpartition(".")[2], "application/octet-stream"))
        request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(body)))
        request.send_header("Cache-Control", "max-age=600")
        request.end_headers()
        request.wfile.write(body)

    def run_in_worker(self, script):
        worker = f"{version_of(self.files)}/worker.js"
        self.files = {**self.files, worker: script.encode() + self.files[worker]}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.lets_python_through.set()
        self._server.shutdown()
        self._server.server_close()


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def version_of(files):
    (version,) = {name.split("/")[0] for name in files if name.startswith("v-")}
    return version


def live(device):
    device.page.wait_for_selector(LIVE, state="attached")
    device.settle()
    return device
