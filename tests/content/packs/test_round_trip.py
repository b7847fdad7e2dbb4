"""What is exported comes back unchanged, here or on another server, and its text stays text."""

from io import BytesIO

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from bot.packs import jobs
from content.imperium.shipped import shipped_imperium
from content.languages import Language
from content.packs.values import tidy
from tests.support.packs import FORMATS, as_xlsx, read, saved
from tests.support.soaks import sample

AWKWARD = ["=1+1", "+7", "'tis", "@everyone", "1/2", "007", "no", "null", "a, b; c", '"x', "- [y]"]
TEXTS = st.sampled_from(AWKWARD) | st.text("aŁã =-'\",;:#|\n<&0😀", min_size=1, max_size=12)
NAMES = TEXTS.map(lambda text: " ".join(tidy(text).split())).filter(bool)


def as_text(rows):
    book = load_workbook(BytesIO(as_xlsx(Sheet=rows)))
    for cell in (cell for row in book.active for cell in row if isinstance(cell.value, str)):
        cell.data_type = "s"
    return saved(book)


@st.composite
def collections(draw):
    name, cost, isle = draw(NAMES), draw(st.integers(1, 9)), draw(st.sampled_from(["yes", "no"]))
    if draw(st.booleans()):
        rows = [
            ["id", "Name", "Faction", "Rank", "Cost", "Card icons", "Card text", "Confirmed"],
            ["new", name, "mafia, mercenary", "hero", cost, cost % 4 / 2, draw(TEXTS), ""],
            ["athos", "", "", "", cost, "", draw(TEXTS), isle],
        ]
        return "ad1666", read(as_text(rows), "a.xlsx").content
    rows = [
        ["id", "Name", "Cost", "Yellow seal", "What it does", "Confirmed"],
        ["new", name, cost, 1, f"heal {cost}; gain Nickel; stun enemy row", ""],
        ["epidemia", "", cost, "", "", isle],
    ]
    return "imperium", read(as_text(rows), "a.xlsx").content


@pytest.mark.parametrize("form", sample(jobs.FileFormat, every=3))
@settings(max_examples=6, phases=[Phase.generate])
@given(collections(), st.sampled_from(Language), st.sampled_from(Language))
def test_export_then_import_changes_nothing(form, collection, written_in, read_in):
    game, content = collection
    raw = jobs.export(FORMATS[game], content.canonical(), form, written_in)
    here = read(raw, f"a.{form}", read_in, **{game: content})
    assert (here.content.canonical(), here.notes) == (content.canonical(), [])
    assert read(raw, f"a.{form}", read_in).content.canonical() == content.canonical()


@pytest.mark.parametrize("form", jobs.FileFormat)
def test_a_card_whose_name_looks_like_a_remark_is_kept(form):
    content = read("id,Name,Cost,Value\nnew,#1,3,2").content
    raw = jobs.export(FORMATS["imperium"], content.canonical(), form, Language.EN)
    assert read(raw, f"a.{form}").content.coins[-1].name.en == "#1"


@pytest.mark.soak
@pytest.mark.parametrize("form", ["xlsx", "yaml"])
def test_a_collection_near_the_limit_of_400_characters_comes_back(form):
    rows = "".join(f"c{n},Soldier {n},mercenary,hero,5,7,yes\n" for n in range(340))
    content = read(f"id,Name,Faction,Rank,Cost,Health,Confirmed\n{rows}").content
    content = read(
        "id,Confirmed\n" + "".join(f"c{n},yes\n" for n in range(340)), ad1666=content
    ).content
    raw = jobs.export(FORMATS["ad1666"], content.canonical(), form, Language.EN)
    assert read(raw, f"a.{form}").content == content


def test_no_exported_cell_is_a_formula():
    rows = [["id", "Name", "Card text"], ["athos", "=CMD()", "@SUM(A1)"]]
    body = read(as_text(rows), "a.xlsx").content.canonical()
    book = load_workbook(BytesIO(jobs.export(FORMATS["ad1666"], body, "xlsx", Language.EN)))
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if cell.value in ("=CMD()", "@SUM(A1)")} == {"s"}
    assert "f" not in {cell.data_type for cell in cells}
    text = jobs.export(FORMATS["ad1666"], body, "csv", Language.EN).decode()
    assert "\n'=CMD()," in text
    assert ",'@SUM(A1)," in text


def test_the_workbook_is_ready_to_fill_in():
    raw = jobs.export(FORMATS["imperium"], shipped_imperium().canonical(), "xlsx", Language.PT)
    book = load_workbook(BytesIO(raw))
    assert book.sheetnames[:4] == ["Ajuda", "Moedas", "Tropas", "Efeitos"]
    assert [cell.value for cell in book["Moedas"][1]][2:4] == ["Custo", "Valor"]
    # The rulebook gives the Tampinha's value, and no troop's cost.
    assert (book["Moedas"]["D2"].font.i, book["Tropas"]["C2"].font.i) == (False, True)
    (classes,) = (r for r in book["Tropas"].data_validations.dataValidation if "E2" in r.sqref)
    choices = book["Listas"][classes.formula1.partition("!")[2].replace("$", "")]
    assert [cell.value for (cell,) in choices] == ["Terrestre", "Marítima", "Aérea"]
