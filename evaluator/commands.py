"""What each action of the command line does. Each returns the text to print."""

import json
import sys
from argparse import Namespace
from contextlib import redirect_stdout
from pathlib import Path

from .agents import agent_origin, load_agent
from .customers import Customer
from .datasets import CATALOG_NAME, DEMO_SESSIONS, GENERATED_SESSIONS_NAME, DataFiles, default_files, load_dataset
from .errors import HarnessError
from .files import write_rows
from .replay import replay_json, replay_lines, replay_session
from .report import heading, report_json, report_text
from .run import run_sessions
from .synthetic import draw_sessions, generate_products, target_weights
from .terminal import printable, show_status, with_progress


def score(options: Namespace) -> str:
    customer = Customer(options.customer, options.wordings, options.seed)
    run = run_sessions(_files(options), options.agent, customer, limit=options.limit, output=options.output)
    return json.dumps(report_json(run), indent=2) if options.json else report_text(run)


def replay(options: Namespace) -> str:
    files, customer = _files(options), Customer(options.customer, options.wordings, options.seed)
    catalog, sessions = load_dataset(files.catalog, files.sessions)
    session = next((session for session in sessions if options.sample_id in (None, session.sample_id)), None)
    if session is None:
        cause = f"no session has the sample_id {options.sample_id!r}; the first is {sessions[0].sample_id!r}"
        raise HarnessError(files.sessions, cause)
    with redirect_stdout(sys.stderr):
        played = replay_session(load_agent(options.agent)(files.catalog), session, catalog, customer)
    origin = agent_origin(options.agent)
    if options.json:
        return json.dumps({**replay_json(played), "synthetic": files.synthetic, "agent": origin}, indent=2)
    return "\n".join([*heading(files, customer), f"Agent     {printable(origin)}", *replay_lines(played)])


def _files(options: Namespace) -> DataFiles:
    if options.catalog and not options.dataset:
        raise HarnessError("--catalog", "needs --dataset too; `generate FOLDER --catalog FILE` makes sessions for it")
    if options.catalog:
        return DataFiles(options.catalog, options.dataset)
    show_status("Preparing the data")
    files = default_files()
    return files._replace(sessions=options.dataset or files.sessions)


def generate(options: Namespace) -> str:
    catalog, sessions = options.catalog or options.folder / CATALOG_NAME, options.folder / GENERATED_SESSIONS_NAME
    written = [sessions] if options.catalog else [catalog, sessions]
    for path in written:
        if path.exists() and not options.force:
            raise HarnessError(path, "exists; pass --force to replace it")
    try:
        if not options.catalog:
            products = generate_products(options.size, options.trade, categories=options.categories, seed=options.seed)
            write_rows(catalog, with_progress(products, options.size, "Product"))
        _write_sessions(sessions, catalog, options)
    except ValueError as error:  # The numbers asked for do not fit each other.
        raise HarnessError("generate", str(error)) from error
    return "\n".join(f"Wrote {printable(path)}" for path in written)


def _write_sessions(path: Path, catalog: Path, options: Namespace) -> None:
    show_status("Drawing sessions")
    weights = target_weights(catalog, uniform=options.targets == "uniform")
    count = options.sessions or min(DEMO_SESSIONS, len(weights))
    write_rows(path, draw_sessions(weights, count, repeats=options.targets != "popular", seed=options.seed))


def fetch(options: Namespace) -> str:
    from . import download  # Here, since it brings in ssl and megabytes that scoring has no use for.

    wanted = [file.mirrored(options.mirror) if options.mirror else file for file in download.OFFICIAL]
    show_status("Downloading")
    return "\n".join(f"Verified {printable(path)}" for path in download.fetch(wanted, options.folder))
