"""Every released slash command of `whittle chat` still does its job."""

from starter import Finder
from tests.surface.support import HABIT, NEW_HABIT, SHOP, SurfaceTest, python_m

COMMANDS = ["/why", "/reject", "/drop", "/undo", "/memory", "/forget", "/quit"]


class ChatTest(SurfaceTest):
    def last_answer(self, *lines):
        """What the chat prints after the last of these lines, which it echoes when its input is not a terminal."""
        flags = ("--memory", self.folder / "shoppers.db", "--shopper", "ada", "--top-k", 1)
        transcript = python_m("starter", "chat", SHOP, *flags, typed="\n".join(lines) + "\n")
        _, echo, answer = transcript.rpartition(f"> {lines[-1]}\n")
        self.assertTrue(echo, transcript)
        return answer

    def facts(self):
        return Finder(SHOP, memory=self.folder / "shoppers.db").facts("ada")

    def test_help_lists_the_others(self):
        self.assert_includes(self.last_answer("/help"), COMMANDS)

    def test_why_takes_a_letter_or_an_id(self):
        self.assertIn("Stoneware Mug", self.last_answer("mugs", "/why a"))
        self.assertIn("Stoneware Mug", self.last_answer("boots", "/why mug-1"))

    def test_reject(self):
        self.assertIn("Leather Boot A", self.last_answer("black leather boots"))
        self.assertRegex(self.last_answer("black leather boots", "/reject a"), r"(Rubber|Canvas) Boot|Boot [B-F]")

    def test_drop(self):
        answer = self.last_answer("boots under 195", "/drop 195")
        self.assertIn("Boot", answer)
        self.assertNotIn("195", answer)

    def test_undo(self):
        self.assertIn("Stoneware Mug", self.last_answer("mugs", "boots", "/undo"))

    def test_memory(self):
        self.last_answer(HABIT)
        self.assertIn("rubber", self.last_answer("/memory"))

    def test_forget_takes_a_number_or_all(self):
        self.last_answer(HABIT, NEW_HABIT)
        first, second = self.facts()
        self.last_answer(f"/forget {first.id}")
        self.assertEqual(self.facts(), [second])
        self.last_answer("/forget all")
        self.assertEqual(self.facts(), [])

    def test_quit(self):
        for command in ("/quit", "/exit", "quit", "exit"):
            with self.subTest(command):
                self.assertNotIn("Stoneware Mug", python_m("starter", "chat", SHOP, typed=f"{command}\nmugs\n"))
