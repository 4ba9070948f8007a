"""The `report` action."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from evaluator.customers import WORDINGS
from evaluator.files import replacing
from evaluator.report import SYNTHETIC_NOTICE
from evaluator.terminal import printable

from ..agents.contestants import WHITTLE, contestant, origin_lines
from ..matches import load_suite, local_processes
from ..options import add_data_options, add_run_options, check_outputs, data_files
from ..release.library import installed_notice
from .report_page import ablation_chart, report_html
from .study import Material, Sizes, Study, releases, studied

Writers = Mapping[Path | None, Callable[[Study], str]]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("agents", nargs="*", metavar="AGENT", help="more agents to score beside the snapshots, named as for compare")
    add_data_options(parser)
    add("--wordings", choices=WORDINGS, default="dev", help="for unscripted customers (default: %(default)s)")
    add_run_options(parser)
    add("--output", type=Path, default=Path("report.html"), metavar="FILE", help="the page (default: %(default)s)")
    add("--chart", type=Path, metavar="FILE", help="also write the main chart as SVG")


def run(args: Namespace) -> str:
    files = data_files(args)
    check_outputs([args.output, args.chart], files)
    others = [contestant(name, args.snapshots) for name in args.agents]
    versions = list(dict.fromkeys([contestant(WHITTLE.name), *others, *releases(args.snapshots)]))
    suite = load_suite(files.catalog, files.sessions)
    suite = replace(suite, title="Synthetic demonstration") if files.synthetic else suite
    notice = f"The catalog is {files.catalog.name}. Only the kit's own evaluator gives official scores."
    notice = SYNTHETIC_NOTICE.replace("`", "") if files.synthetic else notice
    caveat = installed_notice("the ablations, the calibration and the explorer use")
    material = Material([suite], [suite], suite, " ".join([notice, *caveat]))
    writers = {args.chart: ablation_chart, args.output: report_html}
    with publishing(writers) as publish, local_processes(args.workers) as executor:
        written = publish(studied(material, versions, args.wordings, Sizes().capped(args.limit), executor))
    return "\n".join([*origin_lines([WHITTLE.name]), *caveat, written])


@contextmanager
def publishing(writers: Writers) -> Iterator[Callable[[Study], str]]:
    """A function that writes a study to each path. A bad path is found out at once, and an error changes no file."""
    with ExitStack() as stack:
        streams = {path: stack.enter_context(replacing(path)) for path in writers if path}

        def publish(study: Study) -> str:
            for path, stream in streams.items():
                stream.write(writers[path](study).encode(errors="backslashreplace"))
            return "\n".join(f"Wrote {printable(path)}" for path in streams)

        yield publish
