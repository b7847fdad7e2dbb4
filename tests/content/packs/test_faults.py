"""A bad pack is refused whole, quickly, and with each cause and its place."""

import zipfile
from io import BytesIO

import pytest

from tests.support.packs import as_xlsx, faults_in, read


def test_errors_come_together_with_sheet_row_column_and_suggestion():
    book = as_xlsx(
        Characters=[
            ["Title"],
            ["Name", "Cost", "Rank"],
            ["Athos", "many", "hero"],
            ["Portohs", 3, "hero"],
            ["Aramis", 2, "heor"],
        ],
        Equipment=[["Name", "Copies"], ["Disguise", -1]],
    )
    assert faults_in(book, "a.xlsx") == [
        "Sheet “Characters”, row 3, column B (Cost): “many” is not a number. Write one, such as 3.",
        "Sheet “Characters”, row 4, column A (Name): “Portohs” is not known here. Did you mean"
        " “Porthos”? For a new card, fill in an id and all its values.",
        "Sheet “Characters”, row 5, column C (Rank): “heor” is not known here. Did you mean"
        " “hero”?",
        "Sheet “Equipment”, row 2, column B (Copies): This is too small. The least is 0.",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no table"),
        ("Name,Cost\nAthos,7,0", "more cells than the header"),
        ('Name,Cost\nAthos,"1,000"', "thousand times"),
        ("Name,Cost\nAthos,2.5", "not a whole number"),
        ("Name,Card icons\nAthos,1/3", "half cards"),
        ("Name,Cost,Koszt\nAthos,1,2", "says the same as column B"),
        ("Name,Cost\nAthos,1\nAthos,2", "in row 2 too"),
        ("Name,Cost,Senses\nXerxes,1,1", "a new card also needs"),
        ('Name,Cost,Card text\nAthos,1,"Rapier\nAramis,2,', "never closed"),
        ("Name,Cost\n" + "Athos,1\n" * 2001, "at most 2000 rows"),
        ("Name,Cost," + "x," * 200, "200 columns"),
        ("Name,What it does\nEpidemic,explode", "“explode” is not"),
        ("x" * (2 * 1024 * 1024 + 1), "over 2048 KiB"),
        ("Name,Cost\n" + "".join(f"Hero {n},1\n" for n in range(1999)), "at most 400 characters"),
        ("Name,Card text\nAthos," + "x" * 2001, "at most 2000 characters"),
        ("Name,Cost\nAthos,2*3", "not a number"),
        ("Name,Cost\nAthos,2²", "not a number"),
        ("Name,Cost\nAthos,1'5", "not a number"),
        ("Name,We own it\nAthos,-1", "“-1” is not"),
        ("Name,We own it\nAthos,yes?", "“yes?” is not"),
        ("Name,We own it\nAthos,1/0", "“1/0” is not"),
        ("Name,Alignment\nAthos,~evil", "“~evil” is not"),
        ("Name,Faction\nAthos,Mafia?", "“Mafia?” is not"),
        ("Name,What it does\nEpidemic,draw ?", "the “?”"),
        ("Name,What it does\nEpidemic,heal - 2", "the “-”"),
        ("Name,What it does\nEpidemic,damage 2 cards", "“cards” is not"),
        ("Name,Cost\nAth\0os,1", "not a text file"),
    ],
    ids=lambda text: text[:30].replace("\0", ""),
)
def test_a_bad_table(text, said):
    assert said in faults_in(text)[0]


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefg", "bcdefgh", strict=True)
)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "at least one section"),
        ("troops:\n  - id: tanque\n    kost: 1", "Line 3, troops.kost"),
        ("troops: [{id: tanque, cost: 1, cost: 2}]", "given twice"),
        ("troops: [{id: tanque, cost: 1, Koszt: 2}]", "given twice"),
        ("maps: [{id: x, scenario: poscig, Scenarios: zasadzka}]", "given twice"),
        ("troops:\n\t- id: tanque", "Line 2: Indent with spaces"),
        ("effects: [{id: epidemia, seals: {}}]", "at least one seal"),
        ("effects: [{id: epidemia, does: [{verb: gain, card: nuke}]}]", "“nuke” is not"),
        ("measures: {supply: 10}", "too small"),
        ("format: 2\ntroops: []", "newer version"),
        ("scenarios: [{id: zasadzka, cards: lots}]", "cards"),
        ("event_cards: [{id: 1, rank: A, suit: spades}]", "share a face"),
        ("#" * 1_100_000, "over 1024 KiB"),
        ("- " * 5000, "nested more than 12"),
        ("troops: " + "[" * 5000, "nested more than 12"),
        ("troops: &a [*a]", "nested more than 12"),
        (BOMB, "over 100000 values"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_yaml(text, said):
    assert said in faults_in(text, "a.yaml")[0]


def test_no_tag_is_obeyed(tmp_path):
    text = "characters: [{id: athos, text: !!python/object/apply:os.mkdir [made]}]"
    assert read(text, "a.yaml").content.character["athos"].text == "made"
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    "error",
    [
        *("#NAME?", "#DIV/0!", "#VALUE!", "#REF!", "#N/A", "#ERROR!", "Err:502"),
        *("#NAZWA?", "#DZIEL/0!", "#ARG!", "#ADR!", "#N/D!", "#LICZBA!", "Błąd:502"),
        *("#NOME?", "#VALOR!", "#NÚM!", "#N/D", "#NULO!"),
    ],
)
def test_a_spreadsheets_error_is_no_text_and_no_remark(error):
    assert faults_in(f"Name;Card text\nAthos;{error}\n{error};Rapier") == [
        f"Row {place}: This formula gives an error, or has no saved result. Type the value instead."
        for place in ("2, column B (Card text)", "3, column A (Name)")
    ]


def test_bad_workbooks():
    swollen = BytesIO()
    with zipfile.ZipFile(swollen, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(11 << 20))
    athos = [["Name", "Cost"], ["Athos", 1]]
    for raw, said in (
        (swollen.getvalue(), "over 10 MiB"),
        (as_xlsx(Sheet=athos)[:900], "not a workbook"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "no password"),
        (as_xlsx(Sheet=[athos[0], ["Athos", "=1+1"]]), "row 2, column B (Cost): This formula"),
        (as_xlsx(One=athos, Two=[["Name", "Attack"], ["Tank", 1]]), "both games"),
        (as_xlsx(**{f"S{n}": [] for n in range(41)}), "at most 40 sheets"),
    ):
        assert said in faults_in(raw, "a.xlsx")[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        *(
            (f"Name,Faction,Rank,Cost\n{slip},mercenary,hero,7", f"Did you mean “{name}”?")
            for slip, name in (("Aramsi", "Aramis"), ("Athso", "Athos"), ("Bohan", "Bohun"))
        ),
        ("Name,Cost,Effect\nBarrage,4,draw 1", "at least one seal"),
        ("Name (English),Name (Polish),id,Cost\nNewman,Atos,,3", "still has a name of “Athos”"),
        ("Name,Cost\nDisguise,2\nAthos,3\nAramis,3", "“Disguise” belongs under Equipment"),
    ],
)
def test_a_slip_is_named_for_what_it_is(text, said):
    (found,) = faults_in(text)
    assert said in found
