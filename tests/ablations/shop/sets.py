"""A labelled set small enough to score by hand."""

from evaluator.files import write_rows
from tests.ablations.lab import LabTest

PRODUCTS = [
    {"id": "sofa", "title": "Velvet sofa", "brand": "Acme", "categories": ["Home", "Seats"], "price": 300},
    {"id": "lamp", "title": "Brass lamp", "description": "Stands beside a sofa.", "attributes": {"Color": "gold"}},
    {"id": "mug", "title": "Stoneware mug", "price": 12.5, "popularity": 40},
    {"id": "rug", "title": "Wool rug", "price": None},
    {"id": "kettle", "title": "Steel kettle"},
]
QUERIES = [
    {"id": "q1", "query": "mugs", "labels": {"mug": 2, "kettle": 0}},
    {"id": "q2", "query": "zorblat", "labels": {"sofa": 2}},
]
EXPORT = "ID,Title,Price,Stock\nmug,Stoneware mug,12,3\ncup,Tin cup,5,0\nrug,Wool rug,80,1\n"


class SetTest(LabTest):
    def text(self, name, content):
        path = self.folder / name
        path.write_text(content, encoding="utf-8")
        return path

    def files(self, products=PRODUCTS, queries=QUERIES):
        return self.write(products), self.write(queries, "queries.jsonl")

    def set_folder(self, name, products=PRODUCTS, queries=QUERIES):
        write_rows(self.folder / name / "catalog.jsonl.gz", products)
        write_rows(self.folder / name / "queries.jsonl", queries)
        return self.folder / name
