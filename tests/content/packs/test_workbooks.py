"""Merged cells, hidden sheets, errors and size, in each kind of workbook."""

from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from tests.support.packs import EN, as_xlsx, faults_in, read, saved
from tools.messages import ROOT

# Saved by LibreOffice. In `merged`, a title and a caption span the table, a cost of 9 spans the
# three musketeers, and a hidden sheet gives Bohun a cost of 1. `error` has =1/0 as Athos's text.
FILES = ROOT / "tests/fixtures/workbooks"
FORMATS = ["xlsx", "ods", "xls"]


def merged(rows, *ranges):
    book = load_workbook(BytesIO(as_xlsx(Sheet=rows)))
    for cells in ranges:
        book.active.merge_cells(cells)
    return saved(book)


@pytest.mark.parametrize("form", FORMATS)
def test_merged_cells_reach_every_card_and_a_hidden_sheet_none(form):
    reading = read((FILES / f"merged.{form}").read_bytes(), f"a.{form}")
    clean = read("Name,Cost,Card text\nAthos,9,Żółć\nPorthos,9,\nAramis,9,\nZagłoba,2,")
    assert reading.content.canonical() == clean.content.canonical()
    assert "Sheet “Old”: This is hidden, so it is left out." in [n.text(EN) for n in reading.notes]


@pytest.mark.parametrize("form", FORMATS)
def test_an_error_cell_is_refused(form):
    (found,) = faults_in((FILES / f"error.{form}").read_bytes(), f"a.{form}")
    assert "row 2, column C (Card text): This formula gives an error" in found


def test_an_error_in_a_column_that_is_left_out_does_no_harm():
    raw = as_xlsx(Sheet=[["Name", "Cost", "Average"], ["Athos", 1, "#DIV/0!"]])
    assert read(raw, "a.xlsx").content.character["athos"].cost == 1


@settings(max_examples=15)
@given(*[st.lists(st.integers(0, 2), min_size=2, max_size=2).map(sorted)] * 2)
def test_any_merged_block_reads_as_if_each_cell_had_its_value(down, across):
    names, skills = ["athos", "porthos", "aramis"], ["senses", "faith", "rich"]
    rows = [["id", *skills], *([name, 1, 1, 1] for name in names)]
    rows[down[0] + 1][across[0] + 1] = 2
    block = f"{'BCD'[across[0]]}{down[0] + 2}:{'BCD'[across[1]]}{down[1] + 2}"
    found = read(merged(rows, block), "a.xlsx").content.character
    for y, name in enumerate(names):
        for x, skill in enumerate(skills):
            is_covered = down[0] <= y <= down[1] and across[0] <= x <= across[1]
            assert getattr(found[name], skill) == (2 if is_covered else 1)


def test_a_header_of_two_rows():
    rows = [["Name", "Cost", "Skills"], [None, None, "Senses", "Faith"], ["Athos", 1, 2, 3]]
    athos = read(merged(rows, "A1:A2", "B1:B2", "C1:D1"), "a.xlsx").content.character["athos"]
    assert (athos.cost, athos.senses, athos.faith) == (1, 2, 3)


def test_two_values_under_one_merged_header_are_not_half_taken():
    raw = merged([["Name", "Alignment"], ["Athos", "evil", "chaotic"]], "B1:C1")
    assert "merged over several columns" in faults_in(raw, "a.xlsx")[0]


@pytest.mark.parametrize(
    ("cell", "said"), [("XFD1048576", "2000 rows and 200 columns"), ("GR2000", "100000 cells")]
)
def test_a_far_cell_is_refused_before_room_is_made_for_it(cell, said):
    book = load_workbook(BytesIO(as_xlsx(Sheet=[["Name", "Cost"], ["Athos", 1]])))
    book.active[cell] = 1
    assert said in faults_in(saved(book), "a.xlsx")[0]
