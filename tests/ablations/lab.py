"""What the lab's tests share: small data, and the command line run in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout

from ablations.cli import main
from evaluator.synthetic import draw_sessions, generate_products, target_weights
from tests.starter.toys import FolderTest


class LabTest(FolderTest):
    def data(self, rows=None, sessions=20):
        """The options that name a catalog and its sessions, which are kept as `catalog` and `sessions`."""
        self.catalog = self.write(rows or generate_products(60, categories=4))
        self.sessions = self.write(draw_sessions(target_weights(self.catalog, uniform=True), sessions), "s.jsonl")
        return ["--catalog", self.catalog, "--dataset", self.sessions]

    def lab(self, *words):
        """The exit status, standard output and standard error."""
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            try:
                status = main([str(word) for word in words])
            except SystemExit as stop:
                status = stop.code
        return status, out.getvalue(), err.getvalue()

    def output(self, *words):
        status, out, err = self.lab(*words)
        self.assertEqual((status, err), (0, ""))
        return out

    def assert_refused(self, cause, *words):
        status, out, err = self.lab(*words)
        self.assertEqual((status, out, err.count("\n")), (2, "", 1), err)
        self.assertIn(cause, err)
