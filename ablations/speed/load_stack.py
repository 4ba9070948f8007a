"""The gunicorn and nginx of docs/deploying.md, started on loopback for the length of a load test."""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import starter
from evaluator import HarnessError

from ..loopback import LOOPBACK, free_ports, is_listening

START_SECONDS = 120
NGINX_SITE = """\
upstream whittle {
    server %(upstream)s max_fails=0;
    server %(upstream)s max_fails=0;  # twice, so that a killed worker's turn is tried again
}
server {
    listen %(listen)s;
    location /finder/ {
        proxy_pass http://whittle/;
        proxy_set_header Host $http_host;
        proxy_set_header X-Forwarded-Proto $scheme;
        proxy_next_upstream error non_idempotent;
        client_max_body_size 512k;
        error_page 413 @whittle_too_large;
    }
    location @whittle_too_large {
        default_type application/json;
        return 413 '{"error": "the body must be at most 524,288 bytes"}';
    }
}
"""
NGINX_MAIN = """\
daemon off; pid nginx.pid; events {}
http {
access_log off; client_body_temp_path body; proxy_temp_path proxy;
fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
%s}
"""


class Stack(NamedTuple):
    port: int
    gunicorn_log: Path

    def workers(self) -> list[int]:
        """The process ids of all that gunicorn has started."""
        return list(map(int, re.findall(r"Booting worker with pid: (\d+)", self.gunicorn_log.read_text("utf-8"))))

    def kill_a_worker(self) -> None:
        """Returns once gunicorn has started another."""
        started, deadline = self.workers(), time.monotonic() + START_SECONDS
        os.kill(started[-1], signal.SIGKILL)
        while self.workers() == started and time.monotonic() < deadline:
            time.sleep(0.05)


@contextmanager
def running_stack(catalog: Path, workers: int) -> Iterator[Stack]:
    inner, outer = free_ports(2)
    upstream = f"{LOOPBACK}:{inner}"
    site = NGINX_SITE % {"upstream": upstream, "listen": f"{LOOPBACK}:{outer}"}
    gunicorn = ["gunicorn", "--workers", str(workers), "--bind", upstream, "starter.apps.wsgi:application"]
    gunicorn += ["--env", f"WHITTLE_CATALOG={catalog.resolve()}"]
    with listening_stack(gunicorn, inner, site, outer) as stack:
        _await_a_worker(outer)
        yield stack


@contextmanager
def listening_stack(gunicorn: list[str], inner: int, site: str, outer: int) -> Iterator[Stack]:
    """A gunicorn command that binds the `inner` port, behind an nginx site that listens on the `outer` one."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # started by root, nginx buffers here as another user
        (folder / "nginx.conf").write_text(NGINX_MAIN % site, "utf-8")
        gunicorn = [*gunicorn, "--no-control-socket", "--pythonpath", str(Path(starter.__file__).parent.parent)]
        nginx = ["nginx", "-p", name, "-c", "nginx.conf", "-e", "stderr"]
        with _running(gunicorn, inner, folder / "gunicorn.log"), _running(nginx, outer, folder / "nginx.log"):
            yield Stack(outer, folder / "gunicorn.log")


def installed(name: str) -> str | None:
    """The program's path. One beside this Python comes first."""
    return shutil.which(name, path=Path(sys.executable).parent) or shutil.which(name)


def _await_a_worker(port: int) -> None:
    """gunicorn listens before its workers have read the catalog, and killing an idle one would prove nothing."""
    with closing(HTTPConnection(LOOPBACK, port, timeout=START_SECONDS)) as connection:
        connection.request("GET", "/finder/healthz")
        if (status := connection.getresponse().status) != HTTPStatus.OK:
            raise HarnessError("gunicorn", f"did not start: its health check gave status {status}")


@contextmanager
def _running(command: list[str], port: int, log: Path) -> Iterator[None]:
    name, *arguments = command
    if not (program := installed(name)):
        raise HarnessError(name, "is not installed, and the load test runs it")
    with log.open("wb") as output, subprocess.Popen([program, *arguments], stdout=output, stderr=output) as process:
        try:
            deadline = time.monotonic() + START_SECONDS
            while not is_listening(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise HarnessError(name, f"did not start: {log.read_text('utf-8')[-300:]}")
                time.sleep(0.05)
            yield
        finally:
            process.terminate()
