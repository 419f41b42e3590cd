"""Web sites on loopback addresses, for tests and benchmarks."""

import contextlib
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HTML = "text/html; charset=utf-8"


def html(title, text, head=""):
    return f"<!doctype html><html><head>{head}<title>{title}</title></head><body><p>{text}</p>"


def reply(body=b"", status=200, kind=HTML, **headers):
    """A route. Header names are written with underscores."""
    data = body.encode() if isinstance(body, str) else body

    def send(request):
        request.begin(status, kind, Content_Length=len(data), **headers)
        request.wfile.write(data)

    return send


def redirect(target, status=302, **headers):
    return reply(status=status, Location=target, **headers)


def in_turn(*routes):
    """Each route once; the last one from then on."""
    left = list(routes)
    return lambda request: (left.pop(0) if len(left) > 1 else left[0])(request)


def endless(piece, pause=0.0, first=b"", status=200, kind=HTML, **headers):
    """`status=None` leaves even the headers to `first` and `piece`."""

    def send(request):
        if status:
            request.begin(status, kind, **headers)
        request.wfile.write(first)
        while not request.server.closing.wait(pause):
            request.wfile.write(piece)
            request.server.streamed += len(piece)

    return send


def silent(request):
    request.server.closing.wait()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, path = self.server, self.path.partition("?")[0]
        with site.lock:
            site.hits[path] += 1
            site.seen.append((self.path, self.headers, time.monotonic()))
            site.waiting += 1
            site.busiest = max(site.busiest, site.waiting)
        time.sleep(site.delay)
        with site.lock:
            site.waiting -= 1
        with contextlib.suppress(OSError):
            site.routes.get(path, site.otherwise)(self)

    do_CONNECT = do_HEAD = do_POST = do_GET

    def begin(self, status, kind, **headers):
        self.send_response(status)
        for name, value in {"Content_Type": kind, **headers}.items():
            if value:
                self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """Use in `with`. `routes` maps a path to a function that answers the request."""

    def __init__(self, routes=None, address="127.0.0.1", delay=0.0, otherwise=None, tls=None):
        super().__init__((address, 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.routes, self.delay = dict(routes or {}), delay
        self.otherwise = otherwise or reply("Nothing here", 404)
        self.url = f"http://{address}:{self.server_port}"
        self.hits, self.seen = Counter(), []
        self.waiting = self.busiest = self.streamed = 0
        self.lock, self.closing = threading.Lock(), threading.Event()

    def server_bind(self):
        """Without the look-up of its own name that HTTPServer makes."""
        self.socket.bind(self.server_address)
        self.server_port = self.socket.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


@contextlib.contextmanager
def several_sites(count, **options):
    """On 127.0.0.1, 127.0.0.2 and so on."""
    with contextlib.ExitStack() as stack:
        yield [
            stack.enter_context(Site(address=f"127.0.0.{number}", **options))
            for number in range(1, count + 1)
        ]


def fenced_in(fence, **settings):
    """The environment for a process under test: all but loopback traffic ends at `fence`."""
    proxies = dict.fromkeys(["http_proxy", "https_proxy", "all_proxy"], fence.url)
    proxies["no_proxy"] = ",".join(f"127.0.0.{number}" for number in range(1, 11))
    unset = dict.fromkeys(["SEARXNG_URL", "BRAVE_SEARCH_API_KEY"], "")
    own = {"DISAMBIG_ALLOW_PRIVATE_URLS": "1", "HF_HUB_OFFLINE": "1"}
    return proxies | {key.upper(): value for key, value in proxies.items()} | unset | own | settings
