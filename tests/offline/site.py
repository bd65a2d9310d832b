"""The built site on a plain host, and a tablet that visits it."""

import copy
import gzip
import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.phones.rig import LOOPBACK
from tests.web.browser import TABLET, Device

BUILT = Path(__file__).parents[2] / "dist" / "web"
UNDER = "/club/7-wonders/"
# Keeps the last view that the worker sent.
_LISTENING = """
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({data}) => {
                const message = JSON.parse(data);
                if (message.type === "state") window.view = message.view;
            });
        }
    };"""


class _Request(BaseHTTPRequestHandler):
    def do_GET(self):
        host, name = self.server, self.path.partition("?")[0].removeprefix(UNDER) or "index.html"
        path = host.folder / name
        if name == "/favicon.ico":  # the browser's own idea
            self.send_response(204)
            return self.end_headers()
        if name.startswith("/") or not path.is_file() or name.endswith(host.withheld):
            return self.send_error(404)
        body = path.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        if host.compresses:
            body = gzip.compress(body, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        host.sent.append((name, len(body)))
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Under a sub-path, and with no header of its own, not even for caching."""

    request_queue_size = 64

    def __init__(self, folder=BUILT, compresses=False):
        assert (folder / "index.html").exists(), "run packaging/build_web.py first"
        super().__init__((LOOPBACK, 0), _Request)
        self.folder, self.compresses, self.sent, self.withheld = folder, compresses, [], ()
        self.url = f"http://{LOOPBACK}:{self.server_port}{UNDER}"
        threading.Thread(target=self.serve_forever, args=[0.05]).start()

    def handle_error(self, *_):
        """A tab that is killed hangs up."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class Tablet(Device):
    def __init__(self, browser, url, size=TABLET, script="", **more):
        self.url = url
        super().__init__(browser, url, size, script=_LISTENING + script, **more)

    def last_view(self):
        return self.wait(lambda: self.page.evaluate("window.view"), "view")

    def reload(self):
        self.page.reload()
        return self.last_view()

    def reloads_at(self, name):
        with self.page.expect_navigation():
            self.tap(name)

    def kill(self):
        """Its process ends at once, with no event for the page. Then the site is opened again."""
        with self.page.expect_event("crash"):
            self.command("Page.navigate", url="chrome://kill")
        self.page.close()
        self.new_tab(self.url)
        return self.last_view()

    def second_tab(self):
        other = copy.copy(self)
        other.new_tab(self.url)
        return other

    def stored(self):
        """The browser's own store, by path."""
        read = """async () => {
            const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
            const opening = indexedDB.open("territoires");
            await done(opening);
            const all = opening.result.transaction("files").objectStore("files").getAll();
            await done(all);
            opening.result.close();
            return all.result.map((it) => ({...it, content: new TextDecoder().decode(it.content)}));
        }"""
        return {each["path"]: each for each in self.page.evaluate(read)}
