"""Frozen releases: one self-contained `agent.py` each, with a manifest."""

from __future__ import annotations

import hashlib
import json
import re
import subprocess
import tempfile
from pathlib import Path

from starter import InputError, Settings

from .bundle import LIBRARY, bundle

MANIFEST_VERSION = 1
NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")


def freeze(name: str, settings: Settings, folder: Path) -> Path:
    """Write `folder/name`, whole or not at all, and return the path of its agent."""
    if not NAME.fullmatch(name):
        raise InputError(f"a snapshot's name is letters, digits, dots and dashes, such as v2.1, not {name!r}")
    home = folder / name
    if home.exists():
        raise InputError("this snapshot exists, and a snapshot never changes; choose another name", home)
    source = frozen_source(name, settings).encode()
    manifest = {
        "version": MANIFEST_VERSION,
        "name": name,
        "commit": _commit(),
        "settings": settings._asdict(),
        "sha256": hashlib.sha256(source).hexdigest(),
    }
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as scratch:
        draft = Path(scratch, name)
        draft.mkdir()
        (draft / "agent.py").write_bytes(source)
        (draft / "manifest.json").write_bytes(json.dumps(manifest, indent=2).encode() + b"\n")
        draft.rename(home)
    return home / "agent.py"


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
