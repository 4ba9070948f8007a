"""From a file's bytes to a `Table`, whatever shop it came from: CSV, a workbook, XML or JSON, packed or not."""
