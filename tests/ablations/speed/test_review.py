from ablations.speed.journals import SHAPES, write_journal
from starter import Product
from starter.journal.reading import Damage, read_journals
from tests.ablations.lab import LabTest


class ReviewBenchmarkTest(LabTest):
    def test_each_shape_has_its_lines_and_a_torn_one(self):
        conversations = {}
        for shape in SHAPES:
            path, damage = self.folder / shape, Damage()
            write_journal(shape, 200, [Product("mug", "Tin Mug")], path)
            entries = list(read_journals([path], damage))
            self.assertEqual((len(entries), damage.lines), (200, 1), shape)
            conversations[shape] = len({entry.conversation for entry in entries})
        self.assertEqual((conversations["strangers"], conversations["endless"]), (200, 1))

    def test_the_table(self):
        lines = self.output("review", "--lines", 20, "--only", "strangers").splitlines()
        self.assertRegex(lines[2], r"^strangers +0 MB +20 +[\d.]+ s")
