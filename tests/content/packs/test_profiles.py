"""A server enters its real profiles, weapons, effects and rule settings."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from bot.packs import jobs
from content.ad1666.fight_schema import FightRules
from content.ad1666.fight_tables import RULES
from content.languages import Language
from tests.support.packs import EN, FORMATS, as_csv, as_xlsx, faults_in, read


def notes_on(raw, name="pack.csv"):
    return [each.text(EN) for each in read(raw, name).notes]


def weapons(content, key):
    return [each.id for each in content.weapons_of(content.character[key])]


def exported(content, form, language=Language.EN):
    return jobs.export(FORMATS["ad1666"], content.canonical(), form, language)


@pytest.mark.parametrize(
    "header",
    [
        "Nazwa;Ruch;Walka;Strzelanie;Żywotność;Fechtunek;Pancerz;Krzepa;Zwinność;Hart Ducha",
        "POSTAĆ;ruch;walka wręcz;strzelanie;zywotnosc;szermierka;zbroja;siła;zręczność;wola",
        "Name;Move;Fight;Shooting;Health;Fencing;Armor;Strength;Agility;Willpower",
        "Nome;Movimento;Luta;Tiro;Vida;Esgrima;Armadura;Força;Agilidade;Vontade",
    ],
)
def test_a_profile_is_read_under_the_headers_that_owners_type(header):
    reading = read(f"{header}\nAthos;6;+1;-1;9;4;3;0;2,0;1\n")
    athos = reading.content.character["athos"]
    figures = {"movement": 6, "fight": 1, "shooting": -1, "health": 9, "fencing": 4, "armour": 3}
    figures |= {"strength": 0, "agility": 2, "willpower": 1}
    assert athos.model_dump(include=set(figures)) == figures
    assert (set(athos.owner), athos.named_values, reading.notes) == (set(figures), (), [])
    assert reading.content.has_own_profiles


def test_a_new_character_gets_house_values_by_rank_for_what_its_row_lacks():
    content = read(
        "Name,Faction,Rank,Cost\nGustav,mercenary,hero,7\nReiter,mafia,commoner,3"
    ).content
    gustav, reiter = content.character["gustav"], content.character["reiter"]
    assert (gustav.health, reiter.health, gustav.is_house("health")) == (6, 3, True)
    assert not content.has_own_profiles
    promoted = read("Name,Rank\nReiter,hero\nThug,hero", ad1666=content).content
    assert [promoted.character[key].health for key in ("reiter", "thug")] == [6, 6]


def test_a_new_characters_typed_value_is_the_owners_even_if_the_house_would_agree():
    content = read("Name,Faction,Rank,Cost,Health\nGustav,mercenary,hero,7,6").content
    assert not content.character["gustav"].is_house("health")


def test_a_typed_figure_is_the_owners_even_if_the_house_agrees_but_an_exported_one_is_not():
    assert read("Nazwa;Żywotność\nAtos;7").content.character["athos"].owner == ("health",)
    assert read("Parry;1").content.fight_rules.owner == ("parry",)
    assert read("Name;Confirmed;Health\nAthos;;7").content.character["athos"].owner == ()
    assert read("Setting;Value;Confirmed\nParry;1;").content.fight_rules.owner == ()


def test_yes_confirms_only_those_figures_of_a_profile_that_a_sheet_has():
    athos = read("Name,Confirmed,Health\nAthos,yes,7").content.character["athos"]
    assert (athos.is_house("health"), athos.is_house("fight")) == (False, True)
    assert not read("Name,Confirmed\nAthos,yes").content.character["athos"].is_house("fight")


@pytest.mark.parametrize("header", ["Broń", "Weapons", "Armas", "Armament"])
def test_weapons_are_named_and_their_kinds_follow(header):
    content = read(f"Name;{header}\nPodbipięta;szabla, 2x Pistol").content
    assert weapons(content, "podbipieta") == ["sabre", "pistol", "pistol"]
    assert content.character["podbipieta"].weapons == ("melee", "firearm")


@pytest.mark.parametrize("header", ["Broń", "Weapons", "Kinds of weapon"])
def test_house_weapons_give_way_to_an_owners_kinds(header):
    assert weapons(read(f"Name;{header}\nAthos;melee, ranged").content, "athos") == [
        "rapier",
        "bow",
    ]


def test_a_character_with_only_a_gun_has_its_fists():
    assert weapons(read("Name,Armament\nAthos,musket").content, "athos") == ["musket", "fists"]


def collection():
    book = as_xlsx(
        Postacie=[
            ["Nazwa", "Frakcja", "Ranga", "Koszt", "Ruch", "Broń", "Wzrost", "=Tytuł", "{Talia}"],
            ["Atos", None, None, None, 6, "Garłacz, Szabla", "007", "@hrabia", None],
            ["Gustaw", "najemnik", "bohater", 7, 5, None, "-1", None, "a; b: c"],
        ],
        Broń=[
            ["Broń", "Rodzaj", "Obrażenia", "Zasięg", "Przeładowanie", "Premia"],
            ["Garłacz", "palna", 4, 3, "pełna", 1],
            ["Szabla", "biała", 3, "-", "-", None],
        ],
        Ekwipunek=[
            ["Nazwa", "Koszt", "Efekt", "Wartość", "Cecha"],
            ["Mocne wino", None, "premia", 1, "Walka"],
            ["Forkiet", None, "—", "—", "—"],
            ["Kirys", 3, "pancerz", 2, None],
        ],
        Zasady=[
            ["Nasze zasady"],
            ["Ustawienie", "Wartość"],
            ["Wartości kart", "a = 9; 2: 0"],
            ["Remis", "obrońca"],
            ["Strzał: przedziały zasięgu", "4=4, 8=8"],
            ["Wspinaczka: cecha", "Krzepa"],
            ["Hand limit", 7],
        ],
    )
    # The header is typed as text, which a plain append would store as a formula.
    typed = load_workbook(BytesIO(book))
    typed["Postacie"]["H1"].data_type = "s"
    written = BytesIO()
    typed.save(written)
    return read(written.getvalue(), "a.xlsx").content


def test_a_whole_collection_is_read_from_a_workbook():
    content = collection()
    gun, sabre = content.weapons_of(content.character["athos"])
    assert (gun.kind, gun.damage, gun.range, gun.reloading, gun.bonus) == (
        "firearm",
        4,
        3,
        "full",
        1,
    )
    assert (sabre.damage, sabre.reloading) == (3, "none")
    effects = [content.equipment[key] for key in ("strong-wine", "musket-rest", "kirys")]
    assert [(each.effect, each.amount, each.attribute) for each in effects] == [
        ("bonus", 1, "fight"),
        (None, 0, None),
        ("armour", 2, None),
    ]
    rules = content.fight_rules
    assert [content.face_value(face) for face in ("A", "2", "K")] == [9, 0, 6]
    assert [rules.shot_difficulty(squares) for squares in (4, 5, 20)] == [4, 8, 8]
    assert (rules.melee_tie, rules.climbing_attribute) == ("defender", "strength")
    assert content.player_deck.hand_limit == 7
    assert content.character["gustaw"].named_values == (("{Talia}", "a; b: c"), ("Wzrost", "-1"))


@pytest.mark.parametrize(
    ("form", "language"), [("xlsx", Language.PL), ("xlsx", Language.PT), ("yaml", Language.EN)]
)
def test_a_collection_comes_back_whole_here_and_on_another_server(form, language):
    content = collection()
    raw = exported(content, form, language)
    here = read(raw, f"a.{form}", ad1666=content)
    assert (here.content, here.notes) == (content, [])
    assert read(raw, f"a.{form}").content == content


def test_named_values_stay_text_in_spreadsheets():
    content = collection()
    sheet = load_workbook(BytesIO(exported(content, "xlsx")))["Characters"]
    cells = [c for row in sheet for c in row if c.value in ("=Tytuł", "@hrabia", "007", "-1")]
    assert [cell.data_type for cell in cells] == ["s"] * 4
    raw = exported(content, "csv")
    assert all(f",'{text}," in raw.decode() for text in ("=Tytuł", "@hrabia", "-1"))
    assert read(raw, ad1666=content).content == content


def test_a_named_value_is_kept_by_an_empty_cell_and_cleared_by_a_dash():
    content = read("Name,Wzrost,Kolor\nAthos,3,red\nAramis,2,").content
    content = read("Name,WZROST:,Kolor\nAthos,,-\nPorthos,9,", ad1666=content).content
    assert [content.character[key].named_values for key in ("athos", "aramis", "porthos")] == [
        (("Wzrost", value),) for value in "329"
    ]
    assert not content.has_own_profiles


def test_a_header_that_is_nearly_a_known_one_in_any_language_is_pointed_out():
    (note,) = notes_on("Nazwa;Ruch;Żywotnść;Wzrost\nAthos;5;7;2")
    assert note == (
        "Row 1, column C: “Żywotnść” is kept as a value of your own, which no rule reads. Did you"
        " mean “Health”?"
    )


def test_named_values_beyond_the_limits_are_left_out_with_a_note():
    names = [f"Extra {letter}" for letter in "abcdefghijklm"]
    rows = [
        ["Name", "Cost", "x" * 31, *names, "extra A"],
        ["Athos", 1, 1, *[1] * 14],
        ["Aramis", 1, 1, "y" * 101, "#N/A", *[1] * 12],
    ]
    reading = read(as_csv(rows))
    assert [name for name, _ in reading.content.character["athos"].named_values] == names[:12]
    assert [each.text(EN).partition(":")[0] for each in reading.notes] == [
        "Row 1, column Q",
        f"Row 2, column C ({'x' * 31})",
        "Row 2, column P (Extra m)",
        "Row 3, column D (Extra a)",
        "Row 3, column E (Extra b)",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Nazwa;Żywotność\nAtos;0", "Row 2, column B (Żywotność): This is too small."),
        ("Nazwa;Ruch\nAtos;4/6", "Row 2, column B (Ruch): “4/6” is not a whole number."),
        ("Nazwa;Walka\nAtos;dużo", "Row 2, column B (Walka): “dużo” is not a number."),
        ("Nazwa;Broń\nAtos;Rapeir", "column B (Broń): “Rapeir” is not known here. Did you mean"),
        ("Nazwa;Broń\nAtos;5x Pistol", "Row 2, column B (Broń): This is too long. The most is 4."),
        ("Name,Damage,Range\nPistol,2,0", "Row 2, column C (Range): A weapon that shoots needs"),
        ("Name,Kind,Range\nFists,ranged,3", "Row 2, column B (Kind): The unarmed fight"),
        ("Name,Effect,Amount\nPotion,heal,0", "Row 2, column C (Amount): This effect needs"),
        ("Name,Effect\nPotion,flying", "Row 2, column B (Effect): “flying” is not allowed"),
        ("Setting;Value\nParry;1\nActions;9", "Row 3, column B (Actions): This is too large."),
        ("Setting;Value\nParry;1\nCovr;2", "Row 3, column A: “Covr” is not"),
        ("Parry;1\nParry;2", "Row 2: “Parry” is given twice."),
        ("Setting,Value\nWide margins,2,4", "Row 2: This row has more than one value."),
        ("Setting;Value\nFace values;Z=3", "Row 2, column B (Face values): The player deck has no"),
        ("Setting;Value\nRange bands;5", "Row 2, column B (Range bands): “5” is not a pair."),
        ("Setting;Value;Confirmed\nParry;1;maybe", "Row 2, column C (Confirmed): Write yes"),
    ],
)
def test_a_bad_value_is_refused_with_its_cell(text, said):
    (fault,) = faults_in(text)
    assert said in fault


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Parry,Cover\n2,3", "a.csv"),
        ("Parry;2\nCover;3", "a.csv"),
        ("Lp.;Wartość;Ustawienie\n1;2;Parowanie\n2;3;Osłona", "a.csv"),
        ("Nazwa;Wartość\nParowanie;2\nOsłona;3\nAkcje;", "a.csv"),
        ("rules: {parry: 2, cover: 3, face_values: {A: 6}}", "a.yaml"),
    ],
)
def test_settings_run_down_or_across(text, name):
    rules = read(text, name).content.fight_rules
    assert (rules.parry, rules.cover, rules.actions) == (2, 3, 2)


def test_every_setting_has_a_column():
    assert set(RULES.sources) == FightRules.model_fields.keys() - {"book", "owner"}


def test_a_new_card_may_have_a_settings_name():
    content = read("Name,Faction,Rank,Cost\nSupport,mafia,commoner,2").content
    assert content.character["support"].cost == 2


def test_an_owners_own_faces_are_spread_from_1_to_6():
    content = read('Faces in each suit,Jokers\n"1,2,3,4,5,6",2').content
    assert [content.face_value(face) for face in "123456"] == [1, 2, 3, 4, 5, 6]
