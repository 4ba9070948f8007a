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

from starter import InputError, Settings

from .bundle import LIBRARY, bundle

MANIFEST_VERSION = 1
SNAPSHOTS = Path("snapshots")
MAX_NAME_LENGTH = 64
NAME = re.compile(rf"[A-Za-z0-9][A-Za-z0-9._-]{{0,{MAX_NAME_LENGTH - 1}}}")
DIGITS = re.compile(r"\d+")


def freeze(name: str, settings: Settings, folder: Path) -> Path:
    """Write `folder/name`, whole or not at all, and return the path of its agent."""
    home = new_home(name, folder)
    source = frozen_source(name, settings).encode()
    manifest = {
        "version": MANIFEST_VERSION,
        "name": name,
        "commit": _commit(),
        "settings": settings._asdict(),
        "sha256": hashlib.sha256(source).hexdigest(),
    }
    with drafted(home) as draft:
        (draft / "agent.py").write_bytes(source)
        (draft / "manifest.json").write_bytes(json.dumps(manifest, indent=2).encode() + b"\n")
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
    """Each snapshot's agent by name, in order of version: v2.0 comes before v10.0."""
    agents = {path.parent.name: path for path in folder.glob("*/agent.py")}
    return {name: agents[name] for name in sorted(agents, key=lambda name: (DIGITS.sub(_padded, name), name))}


def _padded(digits: re.Match[str]) -> str:
    return digits[0].zfill(MAX_NAME_LENGTH)


def frozen_source(name: str, settings: Settings) -> str:
    heading = (
        f"Whittle {name}, in one file that replaces the kit's starter/agent.py. Generated: do not edit. MIT licence."
    )
    baked = "".join(f"    {key}={value!r},\n" for key, value in settings._asdict().items())
    return bundle(heading, {"DEFAULTS": f"Settings(\n{baked})"})


def _commit() -> str | None:
    """The commit that the library comes from, marked if it has been edited since. None outside a checkout."""

    def git(*words: str) -> str:
        return subprocess.run(["git", *words], cwd=LIBRARY, capture_output=True, text=True, check=True).stdout.strip()

    try:
        git("ls-files", "--error-unmatch", "agent.py")
        return git("rev-parse", "HEAD") + ("-modified" if git("diff", "--name-only", "HEAD", "--", ".") else "")
    except (OSError, subprocess.CalledProcessError):
        return None
