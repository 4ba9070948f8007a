"""Frozen releases: one self-contained `agent.py` each, with a manifest."""

from __future__ import annotations

import hashlib
import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from starter import InputError

from .frozen import FrozenAgent

MANIFEST_VERSION = 1
SNAPSHOTS = Path("snapshots")
RELEASED = Path(__file__).resolve().parents[2] / "snapshots"  # Whittle's own, in a clone and in a wheel alike
MAX_NAME_LENGTH = 64
NAME = re.compile(rf"[A-Za-z0-9][A-Za-z0-9._-]{{0,{MAX_NAME_LENGTH - 1}}}")
DIGITS = re.compile(r"\d+")


def write_snapshot(name: str, agent: FrozenAgent, folder: Path) -> Path:
    """Write `folder/name`, whole or not at all, and return the path of its agent."""
    home = new_home(name, folder)
    source = agent.source.encode()
    manifest = {
        "version": MANIFEST_VERSION,
        "name": name,
        "commit": _commit(agent.library),
        "settings": agent.settings,
        "sha256": hashlib.sha256(source).hexdigest(),
    }
    with drafted(home) as draft:
        (draft / "agent.py").write_bytes(source)
        (draft / "manifest.json").write_bytes(json.dumps(manifest, indent=2, default=repr).encode() + b"\n")
    return home / "agent.py"


def new_home(name: str, folder: Path) -> Path:
    """Where a snapshot of this name will go, if there can be one."""
    if not NAME.fullmatch(name):
        raise InputError(f"a snapshot's name is letters, digits, dots and dashes, such as v2.1, not {name!r}")
    home = folder / name
    if home.exists():
        raise InputError("this snapshot exists, and a snapshot never changes; choose another name", home)
    return home


@contextmanager
def drafted(home: Path) -> Iterator[Path]:
    """A folder that becomes `home` only if the block ends without an error."""
    try:
        home.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home.parent, prefix=".") as scratch:
            draft = Path(scratch, home.name)
            draft.mkdir()
            yield draft
            draft.rename(home)
    except OSError as error:
        raise InputError(f"cannot write: {error.strerror}", home) from error


def snapshot_agents(folder: Path) -> dict[str, Path]:
    """Each snapshot's agent by name, in order of version: v2.0 comes before v10.0.

    The usual folder is taken to hold the released snapshots too, unless it has its own of the same name.
    """
    folders = [RELEASED, folder] if folder == SNAPSHOTS else [folder]
    agents = {path.parent.name: path for home in folders for path in home.glob("*/agent.py")}
    return {name: agents[name] for name in sorted(agents, key=lambda name: (DIGITS.sub(_padded, name), name))}


def _padded(digits: re.Match[str]) -> str:
    return digits[0].zfill(MAX_NAME_LENGTH)


def _commit(library: Path) -> str | None:
    """The commit that the library comes from, marked if it has been edited since. None outside a checkout."""

    def git(*words: str) -> str:
        return subprocess.run(["git", *words], cwd=library, capture_output=True, text=True, check=True).stdout.strip()

    try:
        git("ls-files", "--error-unmatch", "agent.py")
        return git("rev-parse", "HEAD") + ("-modified" if git("diff", "--name-only", "HEAD", "--", ".") else "")
    except (OSError, subprocess.CalledProcessError):
        return None
