import unittest
from contextlib import closing
from unittest import mock

from starter.apps.review.grouping import Groups


class GroupsTest(unittest.TestCase):
    def test_records_keep_their_order_across_batches(self):
        keys = ["é", "a b", "😀", "a", "\uffff", "10", "9"]
        pairs = [(keys[n * n % len(keys) - n % 2], (n,)) for n in range(100)]
        with closing(Groups()) as groups, mock.patch("starter.apps.review.grouping.BATCH", 6):
            for key, record in pairs:
                groups.add(key, record)
            self.assertEqual([(key, record) for key, records in groups for record in records], sorted(pairs))
