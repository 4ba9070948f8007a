"""The challenge kit's command, flags and output: `python3 -m evaluator.local_evaluator`."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from .datasets import CATALOG_NAME, DATA_FOLDER, SESSIONS_NAME, DataFiles
from .report import error_lines
from .run import run_sessions
from .scoring import kit_results, summarise
from .terminal import exit_status


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python3 -m evaluator.local_evaluator",
        description="Score starter.agent.Agent as the challenge kit does.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--catalog", type=Path, default=DATA_FOLDER / CATALOG_NAME, help="the products")
    parser.add_argument("--dataset", type=Path, default=DATA_FOLDER / SESSIONS_NAME, help="the sessions")
    parser.add_argument("--output", type=Path, default=Path("results.json"), help="where the results go")
    options = parser.parse_args(argv)
    return exit_status(lambda: _scored(DataFiles(options.catalog, options.dataset), options.output))


def _scored(files: DataFiles, output: Path) -> str:
    records = run_sessions(files, output=output).records
    sys.stderr.write("\n".join(error_lines(summarise(records))))
    return json.dumps({key: value for key, value in kit_results(records).items() if key != "sessions"}, indent=2)


if __name__ == "__main__":
    sys.exit(main())
