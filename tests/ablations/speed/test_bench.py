import io
from contextlib import redirect_stdout

from ablations.cli import main
from evaluator.synthetic import draw_sessions, generate_products, target_weights
from tests.starter.toys import FolderTest


class BenchTest(FolderTest):
    """That each benchmark runs and reports. No time is held to a limit here."""

    def output(self, *words):
        with redirect_stdout(io.StringIO()) as output:
            self.assertEqual(main(["bench", *map(str, words)]), 0)
        self.assertEqual(list(self.folder.rglob("*.sqlite")), [], "the user's cache must be left alone")
        return output.getvalue()

    def test_comparison_and_endurance(self):
        catalog = self.write(generate_products(60))
        data = (
            "--catalog",
            catalog,
            "--dataset",
            self.write(draw_sessions(target_weights(catalog), 4), "sessions.jsonl"),
        )
        output = self.output(*data)
        for expected in "Whittle, with an index", "snapshot v1.0", "the kit's BM25", "index are identical":
            self.assertIn(expected, output)
        self.assertIn("After 20 sessions", self.output(*data, "--endure", 20))

    def test_generated_catalogs(self):
        self.assertRegex(self.output("--scale", 80, "--categories", 1, "--limit", 3), r"\n80 +[\d.]+ s")
        self.assertRegex(self.output("--variants", 40), r"with an index +[\d.]+ s")
