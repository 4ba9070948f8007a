"""A stand-in for a shop's website on loopback, with pictures, product pages and a cart, and its finder."""

import threading
from contextlib import contextmanager
from html import escape

from starter.apps.web import Application

from ...outfitters import outfitters

THEME = "button, iframe, div { width: 100% !important; margin: 20px; padding: 30px; text-transform: uppercase; }"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><circle cx="200" cy="200" r="150"/></svg>'


class Website:
    """A WSGI application. Each page is headed by its own address, and embeds the finder under an overbearing theme."""

    finder_url = ""

    def __call__(self, environ, start_response):
        path, query = environ["PATH_INFO"], environ["QUERY_STRING"]
        if path.startswith("/pictures/"):
            start_response("200 OK", [("Content-Type", "image/svg+xml")])
            return [PICTURE.encode()]
        start_response("200 OK", [("Content-Type", "text/html")])
        page = f"""<!doctype html><meta name="viewport" content="width=device-width"><style>{THEME}</style>
            <h1>{escape(path)} {escape(query)}</h1><script src="{self.finder_url}embed.js" defer></script>"""
        return [page.encode()]


class Proxy:
    """A WSGI application in front of the finder, which a test can break, slow down or restock."""

    def __init__(self, site):
        self.posted = []  # the route of each POST
        self._site = site
        self._broken = ()
        self._flowing = threading.Event()
        self._flowing.set()
        self.restock()

    def __call__(self, environ, start_response):
        route = environ["PATH_INFO"]
        if environ["REQUEST_METHOD"] == "POST":
            self.posted.append(route)
            self._flowing.wait()
        if route.startswith(self._broken):
            start_response("502 Bad Gateway", [("Content-Type", "text/html")])
            return [b"<h1>502 Bad Gateway</h1>"]
        return self.application(environ, start_response)

    def restock(self, sold_out="", journal=None):
        self.application = Application(outfitters(self._site, sold_out), allow_origins=[self._site], journal=journal)

    @contextmanager
    def broken(self, prefix="/"):
        """Meanwhile, the routes that start so get a 502."""
        self._broken = (prefix,)
        try:
            yield
        finally:
            self._broken = ()

    @contextmanager
    def slow(self):
        """Meanwhile, every POST waits."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()
