"""A table, saved in the other ways that people save it."""

import csv
import gzip
import io
import json
import re
import zipfile
from datetime import date
from xml.sax.saxutils import escape

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PRICE = re.compile(r"\d+\.\d\d( EUR)?")
DAY = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
STYLES = "<numFmts>{}</numFmts><cellXfs>{}</cellXfs>".format(
    '<numFmt numFmtId="164" formatCode="00000"/><numFmt numFmtId="165" formatCode="0.00 USD"/>',
    "".join(f'<xf numFmtId="{id}"/>' for id in (0, 14, 9, 164, 165)),
)
AS_DAY, AS_PERCENT, AS_FIVE_DIGITS, AS_DOLLARS = 1, 2, 3, 4  # its styles


def saved(rows, separator=",", line_end="\n", quoting=csv.QUOTE_MINIMAL):
    file = io.StringIO(newline="")
    csv.writer(file, delimiter=separator, lineterminator=line_end, quoting=quoting).writerows(rows)
    return file.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook_parts(sheet_data, strings="", properties=""):
    """Its first sheet is hidden, so the second is the one to read."""
    sheets = '<sheet name="Old" state="hidden" r:id="old"/><sheet name="Products" r:id="new"/>'
    parts = {"old": "worksheets/sheet1.xml", "new": "/xl/worksheets/sheet2.xml"}
    relations = [f'<Relationship Id="{id}" Type="{RELATION}/worksheet" Target="{to}"/>' for id, to in parts.items()]
    relations += [
        f'<Relationship Id="{to}" Type="{RELATION}/{to}" Target="{to}.xml"/>' for to in ("styles", "sharedStrings")
    ]
    return {
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{RELATION}">{properties}<sheets>{sheets}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{''.join(relations)}</Relationships>",
        "xl/worksheets/sheet2.xml": f"<worksheet {MAIN}><sheetData>{sheet_data}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst {MAIN}>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet {MAIN}>{STYLES}</styleSheet>",
    }


def text_cell(text):
    return f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>'


def typed_cell(text):
    """As a spreadsheet stores what is typed."""
    if DAY.fullmatch(text):
        return f'<c s="{AS_DAY}"><v>{(date.fromisoformat(text) - date(1899, 12, 30)).days}</v></c>'
    if re.fullmatch(r"-?\d+(\.\d+)?", text):
        return f"<c><v>{float(text):.17g}</v></c>"
    if text in ("true", "false"):
        return f'<c t="b"><v>{int(text == "true")}</v></c>'
    return text_cell(text) if text else "<c/>"


def workbook(rows, cell=typed_cell):
    return zipped(workbook_parts("".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)))


def other_savings(header, rows):
    """Each way's name, and the file."""
    table = [header, *rows]
    european = [[_in_europe(cell) for cell in row] for row in rows]
    spaced = [line for row in rows for line in (row, [], [""] * len(header))]
    titled = [["Products, spring"], [], [name.upper() for name in header], *spaced]
    objects = [dict(zip(header, row, strict=True)) for row in rows]
    yield "semicolons, decimal commas, day first", "\ufeff" + saved([header, *european], ";", "\r\n")
    yield "tabs, a title, capitals and empty rows", saved(titled, "\t")
    yield "no last line break", saved(table).rstrip("\n")
    yield "columns in reverse", saved([row[::-1] for row in table])
    yield (
        "padded",
        "".join("  ,".join(saved([[c]], line_end="", quoting=csv.QUOTE_ALL) for c in row) + " \n" for row in table),
    )
    yield "gzip", gzip.compress(saved(table).encode())
    yield (
        "a Mac's zip",
        zipped({"shop/export.csv": saved(table), "__MACOSX/shop/._export.csv": "x", "read me.txt": "x"}),
    )
    yield "workbook", workbook(table)
    yield "workbook with a title, and all in text", workbook(titled, text_cell)
    yield "workbook in a zip", zipped({"export.xlsx": workbook(table)})
    yield "JSON on one line", json.dumps({"count": len(objects), "data": {"items": objects}})
    yield "JSON Lines", "\ufeff" + "\r\n\r\n".join(map(json.dumps, objects))


def _in_europe(cell):
    if day := DAY.fullmatch(cell):
        return ".".join(reversed(day.groups()))
    return cell.replace(".", ",") if PRICE.fullmatch(cell) else cell
