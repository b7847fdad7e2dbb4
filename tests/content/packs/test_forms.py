"""An ordinary file reads the same however it was saved or typed."""

from datetime import date

import pytest

from content.languages import Language
from content.packs.values import Word
from content.translations import translator
from tests.support.packs import EN, FORMATS, as_csv, as_xlsx, read
from tools.messages import ROOT

HEADER = ["Name", "Cost", "Card icons", "Alignment", "We own it", "Card text"]
ROWS = [
    ["Zagłoba", "7", "1", "good, chaotic", "yes", "Szabla; żelazna"],
    ["Dragoon", "2", "0.5", "evil", "no", "Pika"],
]
CLEAN = [HEADER, *ROWS]
MEANT = {
    "zagloba": (7, 2, {"good", "chaotic"}, True, "Szabla; żelazna"),
    "dragoon": (2, 1, {"evil"}, False, "Pika"),
}


def understood(*arguments):
    found = read(*arguments).content.character
    return {
        key: (each.cost, each.card_halves, set(each.alignment), each.owned, each.text)
        for key, each in found.items()
        if key in MEANT
    }


def swapped(**changes):
    """The clean table with these cells typed otherwise."""
    typed = {ROWS[int(at[1])]["nciaot".index(at[0])]: text for at, text in changes.items()}
    return [[typed.get(cell, cell) for cell in row] for row in CLEAN]


TABLES_AS_TYPED = {
    "clean": CLEAN,
    "title": [["Our cards, 2026"], [], ["Name"], *CLEAN],
    "empty rows": [[], HEADER, [""] * 6, ROWS[0], [], ROWS[1], [" "]],
    "empty columns": [["", *row[:2], "", *row[2:], ""] for row in CLEAN],
    "reordered": [row[::-1] for row in CLEAN],
    "unknown column": [[*row, word] for row, word in zip(CLEAN, ("Painted", "x", ""), strict=True)],
    "repeated header": [HEADER, ROWS[0], HEADER, ROWS[1]],
    "caption": [HEADER, ["The Poles"], *ROWS],
    "capitals": [
        [cell.upper() for cell in HEADER],
        *([*map(str.upper, r[:5]), r[5]] for r in ROWS),
    ],
    "Polish": [
        ["Nazwa", "koszt", "Ikony kart", "CHARAKTER", "Mamy", "Tekst karty"],
        *swapped(a0="dobry i chaotyczny", o0="Tak", n1="Dragon", a1="zły", o1="NIE")[1:],
    ],
    "Portuguese": [
        ["nome", "Custo", "icones de carta", "Alinhamento", "Nós temos", "Texto"],
        *swapped(a0="Bom / caótico", o0="sim", n1="Dragão", a1="mau", o1="não")[1:],
    ],
    "decimal comma": swapped(c0="7,0", i1="0,5"),
    "fraction": swapped(c0="7.00", i1="1/2"),
    "glyph": swapped(i1="½", n0="zagloba"),
    "spaces": [[f"\u00a0{cell.replace(' ', chr(160))} \u200b" for cell in row] for row in CLEAN],
}


@pytest.mark.parametrize("form", TABLES_AS_TYPED)
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_csv_as_typed(form, delimiter):
    assert understood(as_csv(TABLES_AS_TYPED[form], delimiter)) == MEANT


@pytest.mark.parametrize("form", TABLES_AS_TYPED)
def test_a_workbook_as_typed(form):
    assert understood(as_xlsx(Arkusz1=TABLES_AS_TYPED[form], Notes=[]), "a.XLSX") == MEANT


@pytest.mark.parametrize("half", [0.5, date(2026, 1, 2), date(2026, 2, 1)])
def test_a_workbook_with_real_numbers_and_a_half_that_became_a_date(half):
    rows = swapped(c0=7.0, i0=1, o0=True, c1=2, i1=half, o1=False)
    assert understood(as_xlsx(Sheet=rows), "a.xlsx") == MEANT


YAML = """characters:
  - id: zagloba
    cost: 7
    card_halves: 2
    alignment: [good, chaotic]
    text: Szabla; żelazna
  - {name: Dragoon, cost: 2, Card icons: 1/2, alignment: evil, owned: no, text: Pika}
"""
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_text_however_it_was_saved(encoding, end):
    assert understood(as_csv(CLEAN, ";", end).encode(encoding)) == MEANT
    assert understood(YAML.replace("\n", end).encode(encoding), "a.yml") == MEANT


@pytest.mark.parametrize(
    "change",
    [
        (": ", ":\u00a0"),
        ("zagloba", "ZAGLOBA"),
        ("characters", "# Ours\n---\nPostacie"),
        ("cost: 7", "Koszt: 7,0"),
        ("owned: no", "Nós temos: NÃO"),
        ("1/2", "½"),
        ("1/2", "5E-01"),
        (YAML, f"```yaml\n{YAML}```"),
        ("\n", "  \t\n\n"),
    ],
)
def test_yaml_as_typed(change):
    assert understood(YAML.replace(*change), "a.yaml") == MEANT


@pytest.mark.parametrize("language", Language)
def test_a_western_code_page_is_told_from_the_polish_one_and_named(language):
    reading = read("Nome;Texto\nDragão;Lança e maça\n".encode("cp1252"), language=language)
    assert reading.content.character["dragoon"].text == "Lança e maça"
    assert "Windows-1252" in reading.notes[0].text(EN)


def test_a_code_page_is_told_by_accents_that_come_late():
    table = "Name;Card text\n" + "Athos;A rapier, a dagger and a hat\n" * 900 + "Zagłoba;Żółć"
    assert read(table.encode("cp1250")).content.character["zagloba"].text == "Żółć"


def test_a_remark_in_a_header_is_pointed_out():
    (note,) = read("Name,Cost (old),Name (Polish),Copies (count)\nAthos,1,,1").notes
    assert "I read “Cost (old)” as “Cost”" in note.text(EN)


def test_what_is_left_out_is_said():
    notes = [each.text(EN) for each in read("Name,Cost,Copys\nAthos,1,2\nThe rest,,\n").notes]
    assert "column C" in notes[0]
    assert "Did you mean “Copies”?" in notes[0]
    assert "“The rest” names no card" in notes[1]


def test_an_empty_cell_keeps_a_value_and_a_dash_clears_it():
    found = read("Name,Alignment,Cost\nAthos,,1\nPorthos,-,1\n").content.character
    assert (found["athos"].alignment, found["porthos"].alignment) == (("good", "lawful"), ())


def test_only_what_is_changed_or_confirmed_becomes_the_owners():
    table = "Name,Cost,Senses,Confirmed\nAthos,1,0,\nPorthos,6,0,Cost\nAramis,6,0,tak\n"
    found = read(table).content.character
    assert found["athos"].owner == found["porthos"].owner == ("cost",)
    assert {"cost", "senses", "alignment"} <= set(found["aramis"].owner)
    assert found["boss"].owner == ()


def test_the_shipped_file_is_a_pack_and_a_changed_value_is_no_longer_the_books():
    same = read((ROOT / "content/imperium/data/cards.yaml").read_bytes(), "imperium.yaml").content
    assert not any(card.owner for card in same.card.values())
    cap = read("coins: [{id: tampinha, cost: 1}]", "a.yaml").content.coin["tampinha"]
    assert (cap.book, cap.owner) == (("value",), ("cost",))


def test_a_homebrew_effect_in_three_languages():
    for steps in (
        "damage 2 each opponent; draw 1",
        "obrażenia 2 (każdy przeciwnik), dobierz 1",
        "Dano 2 cada adversário\ncomprar cartas",
    ):
        table = as_csv([["Name", "Cost", "Blue seal", "What it does"], ["Raid", 4, 1, steps]])
        raid = read(table).content.effect["raid"]
        assert [(each.verb, each.amount, each.target) for each in raid.does] == [
            ("damage", 2, "each_opponent"),
            ("draw", 1, ""),
        ]


@pytest.mark.parametrize(
    "table",
    [table for each in FORMATS.values() for table in each.readable_tables],
    ids=lambda table: table.section,
)
def test_no_header_or_word_has_two_meanings_in_any_language(table):
    headers = [each for column in table.columns for each in column.headers]
    assert len(headers) == len(set(headers))
    kinds = (getattr(column.kind, "each", column.kind) for column in table.columns)
    for words in (kind for kind in kinds if isinstance(kind, Word)):
        for language in Language:
            found = [words.find(translator(language)(each)) for each in words.words.values()]
            assert found == list(words.words)


def test_brackets_that_name_another_column_and_ones_own_numbering():
    content = read("id,Name,Cost (gold),Cost (contacts)\n1,Antonio,5,1").content
    antonio = content.character["antonio"]
    assert (antonio.cost, antonio.contacts_cost, antonio.name.en) == (5, 1, "Antonio")
    assert "1" not in content.character


def test_a_new_name_leaves_the_translations():
    name = read("id,Name\ndragoon,Polish Dragoon").content.character["dragoon"].name
    assert (name.en, name.pl) == ("Polish Dragoon", "Dragon")


@pytest.mark.parametrize("cell", ["2 Dragoon", "2xDragoon", "Dragoon x2"])
def test_a_count_however_it_is_written(cell):
    content = read(f"Name,Obligatory,Leader\nDefenders of the Crown,{cell},").content
    assert content.faction["defenders"].obligatory == ("dragoon", "dragoon")


def test_an_effect_in_ordinary_words():
    content = read("Name,Cost,Red seal,Effect\nBarrage,4,1,Deal 2 damage; draw 3 cards").content
    assert [(step.verb, step.amount) for step in content.effects[-1].does] == [
        ("damage", 2),
        ("draw", 3),
    ]
