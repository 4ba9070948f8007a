"""Downloading the official files, which we may not redistribute."""

import gzip
import hashlib
import urllib.request
from collections.abc import Iterator, Sequence
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError

from .datasets import CATALOG_NAME, SESSIONS_NAME
from .errors import HarnessError
from .files import replacing

MAX_FILE_BYTES = 64 * 2**20
TIMEOUT_SECONDS = 60
_REPOSITORY = "TechJam2026/techjam-conversational-search"


class Download(NamedTuple):
    """A file to save as `name`. `packed_sha256` is set where it travels gzipped."""

    name: str
    url: str
    sha256: str
    packed_sha256: str | None = None

    def mirrored(self, mirror: str) -> "Download":
        return self._replace(url=f"{mirror.rstrip('/')}/{self.url.rpartition('/')[2]}")


OFFICIAL = (
    Download(
        CATALOG_NAME,
        f"https://github.com/{_REPOSITORY}/releases/download/participant-kit/catalog.jsonl.gz",
        sha256="da979b05a68af864cb0dcf9ee6a81c010c7e66a57978ad286c7a2e005fc69a67",
        packed_sha256="07fd142631fd6b03e2b4d09988c3eb7d53720e9d57010c79db48eeaada50a8f8",
    ),
    Download(
        SESSIONS_NAME,
        f"https://raw.githubusercontent.com/{_REPOSITORY}/main/data/public_set.jsonl",
        sha256="857259f7a438e6188ac63e18995b6ff4489bfcfc4a716a798b9a2aa0ee8f7579",
    ),
)


def fetch(downloads: Sequence[Download], folder: Path) -> Iterator[Path]:
    """Yield each file once it is in `folder` with the right digest. A different file there is never replaced."""
    for download in downloads:
        path = folder / download.name
        if not path.exists():
            content = _verified(download)
            with replacing(path) as stream:
                stream.write(content)
        elif not _has_digest(_saved(path), download.sha256):
            raise HarnessError(path, "exists and is not the official file; move it away first")
        yield path


def _verified(download: Download) -> bytes:
    content = _received(download.url)
    if download.packed_sha256:
        _require_digest(content, download.packed_sha256, download.url)
        content = gzip.decompress(content)
    _require_digest(content, download.sha256, download.url)
    return content


def _received(url: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            content: bytes = response.read(MAX_FILE_BYTES + 1)
    except HTTPError as error:
        error.close()  # It is also the open response.
        raise HarnessError(url, f"cannot download: HTTP {error.code} {error.reason}") from error
    except (OSError, HTTPException, ValueError) as error:
        raise HarnessError(url, f"cannot download: {getattr(error, 'reason', error)}") from error
    if len(content) > MAX_FILE_BYTES:
        raise HarnessError(url, f"larger than {MAX_FILE_BYTES // 2**20} MiB, so not the official file")
    return content


def _saved(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise HarnessError(path, f"cannot read: {error.strerror}") from error


def _require_digest(content: bytes, sha256: str, url: str) -> None:
    if not _has_digest(content, sha256):
        raise HarnessError(url, f"the download's SHA-256 is not {sha256}; it is cut short or another file")


def _has_digest(content: bytes, sha256: str) -> bool:
    """Whether the digest matches, as is or with the line ends that Git gives text on Windows undone."""
    return any(hashlib.sha256(form).hexdigest() == sha256 for form in (content, content.replace(b"\r\n", b"\n")))
