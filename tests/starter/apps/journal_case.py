"""What the journal's tests share: the invented shop with a journal, and a client that only passes its history back."""

import json
from datetime import date

from starter import Finder
from starter.apps.options import DEMO_SHOP
from starter.apps.web import Application
from tests.starter.toys import FolderTest

from .served import ask

DAY = date(2030, 1, 31)


def entries_in(path):
    return [json.loads(line) for line in path.read_text(encoding="ascii").splitlines()]


def dated_finder(**options):
    return Finder(DEMO_SHOP, config={"currency": "USD"}, today=DAY, **options)


class Client:
    """Keywords go into each request's environ."""

    def __init__(self, application, **environ):
        self._application, self._environ = application, environ
        self.history = None

    def post(self, route, **fields):
        answer = ask(self._application, f"/api/{route}", {"history": self.history, **fields}, **self._environ)
        assert answer.status == 200, answer
        self.history = answer.json.get("history", self.history)
        return answer.json

    def say(self, *messages, **fields):
        """The last reply."""
        return [self.post("turn", message=message, **fields) for message in messages][-1]

    def click(self, product):
        return self.post("click", product_id=product["id"])


class JournalCase(FolderTest):
    @classmethod
    def setUpClass(cls):
        cls.finder = dated_finder()

    def setUp(self):
        super().setUp()
        self.path = self.folder / "journal.jsonl"
        self.app = Application(self.finder, journal=self.path)
        self.client = Client(self.app)

    def written(self, field):
        """That field of each line that has it."""
        return [entry[field] for entry in entries_in(self.path) if field in entry]
