"""Packs as people would save them."""

import csv
from io import BytesIO, StringIO

from openpyxl import Workbook

from bot import registry
from content.faults import Faulty
from content.languages import Language
from content.packs import reading
from content.translations import translator

FORMATS = {game: registry.pack_checks(game).pack_format for game in registry.games_with_packs()}
EN = translator(Language.EN)


def read(raw, name="pack.csv", language=Language.EN, **own):
    contents = {each: own.get(game) or each.shipped() for game, each in FORMATS.items()}
    data = raw.encode() if isinstance(raw, str) else raw
    return reading.read(data, name, contents, translator(language))


def faults_in(raw, name="pack.csv"):
    try:
        read(raw, name)
    except Faulty as faulty:
        return [each.text(EN) for each in faulty.faults]
    raise AssertionError("it was accepted")


def as_csv(rows, delimiter=",", end="\n"):
    written = StringIO()
    csv.writer(written, delimiter=delimiter, lineterminator=end).writerows(rows)
    return written.getvalue()


def saved(book):
    written = BytesIO()
    book.save(written)
    return written.getvalue()


def as_xlsx(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book)
