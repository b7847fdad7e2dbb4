"""Each of the 16 effects, the seals, the tokens and the piles.

An effect's size is a house value, so it is read from the card; what it does is spelt out here.
"""

from collections import Counter

import pytest

from content.imperium.shipped import shipped_imperium
from tests.support.imperium import Position, content_with

CAP = "tampinha"
EFFECTS = shipped_imperium().effect


def amount(card, verb):
    return next(each.amount for each in EFFECTS[card].does if each.verb == verb)


def test_the_set_is_the_rulebooks():
    content = shipped_imperium()
    printed = """Artilharia; Mensagens Falsas; Jogo da Imitação; Suprimentos; Emboscada;
    Campo Minado; Mina Explosiva; Epidemia; I Want You; Mobilizar; Pela Pátria; Mídia Imparcial;
    Bomba-De-Gás; Segundas Intenções; Trincheira; We Can Do It"""
    assert {effect.name.pt for effect in content.effects} == {n.strip() for n in printed.split(";")}
    assert (len(content.coins), len(content.troops), len(content.card)) == (3, 7, 26)
    assert len({tuple((i.verb, i.aim) for i in effect.does) for effect in content.effects}) == 16
    assert {effect.goes_to for effect in content.effects} == {"deck", "discard", "graveyard"}
    assert len({seal for effect in content.effects for seal, n in effect.seals if n}) == 4


def test_each_seal_adds_its_number_for_this_turn_only():
    seals = {"money": 2, "buys": 3, "summons": 4, "effects": 5}
    duel = Position(content_with(suprimentos={"seals": seals})).cast("suprimentos")
    turn = duel.view.turn
    assert (duel.view.money, turn.buys, turn.summons, turn.effects) == (2, 4, 5, 5)
    turn = duel.end().turn().holding().view.turn
    assert (duel.view.money, turn.buys, turn.summons, turn.effects) == (0, 1, 1, 1)


def test_one_effect_a_turn_without_a_blue_seal():
    duel = Position().holding("suprimentos", "artilharia").play("suprimentos")
    assert duel.refused("play", card="artilharia") == ["imperium.no_effects"]


def test_suprimentos_lets_change_go_toward_a_second_purchase():
    duel = Position(content_with(suprimentos={"seals": {"money": 1, "buys": 1}}))
    duel.holding("suprimentos", "dollar", "dollar").play("suprimentos")
    duel.act("buy", card="soldado").act("buy", card="nickel")
    assert (duel.view.money, duel.match.turn.bought) == (0, ("nickel", "soldado"))


@pytest.mark.parametrize(
    ("goes_to", "comes_back"), [("deck", True), ("discard", True), ("graveyard", False)]
)
def test_a_played_effect_goes_where_its_text_says(goes_to, comes_back):
    duel = Position(content_with(suprimentos={"goes_to": goes_to})).cast("suprimentos").end()
    assert "suprimentos" in getattr(duel.players[0], goes_to)
    assert ("suprimentos" in duel.act("draw", seat=0).players[0].deck) is comes_back
    assert duel.players[0].discard == ()


def test_artilharia_deals_damage_and_can_end_the_match_in_mid_turn():
    damage = amount("artilharia", "damage")
    assert Position().cast("artilharia").lives == [30, 30 - damage]
    assert Position(life="1").cast("artilharia").match.result.winners == (0,)


def test_mensagens_falsas_stops_a_stack_growing_until_its_owners_next_turn_ends():
    duel = (
        Position().put("1.a1", "soldado").cast("mensagens-falsas", "1.a1").end().holding("soldado")
    )
    assert "a1" not in duel.squares_for("soldado")
    assert duel.end().lives == [29, 30], "a silenced troop still attacks"
    assert "a1" in duel.turn().holding("soldado").squares_for("soldado")


def test_silence_keeps_an_agile_troop_on_the_field():
    duel = Position().holding("mitsubishi", "mensagens-falsas").summon("mitsubishi", "a1")
    duel.play("mensagens-falsas", "0.a1").end().turn().turn()
    assert duel.at("0.a1") is not None
    assert (duel.turn().turn().at("0.a1"), duel.lives) == (None, [30, 21])


def test_a_silenced_troop_gets_no_new_shield_and_shields_do_not_stack():
    duel = Position().put("0.a1", "soldado", silenced=1).put("0.b1", "tanque", shielded=True)
    duel.put("0.c1", "akagi").cast("trincheira")
    assert [unit.shielded for unit in duel.players[0].field] == [False, True, True]


def test_jogo_da_imitacao_copies_seals_and_text_and_leaves_the_card_in_hand():
    duel = Position().holding("jogo-da-imitacao", "jogo-da-imitacao", "artilharia", "campo-minado")
    duel.play("jogo-da-imitacao")
    assert duel.lives == [30, 30 - amount("artilharia", "damage")]
    assert duel.view.money == EFFECTS["artilharia"].seals.money
    assert "artilharia" in duel.view.hand


def test_emboscada_reaches_the_front_row_and_a_colosso():
    duel = Position().put("1.a2", "akagi").put("1.b1", "soldado").put("1.c1", "alabama")
    assert duel.put("1.d1", "espiao", owner=0).cast("emboscada").options == ["1.b1", "1.c1"]
    assert duel.act("choose", choice="1.c1").players[1].graveyard == ("alabama",)


def test_mina_explosiva_reaches_ships_and_a_spy_on_ones_own_field():
    duel = Position().put("1.a2", "akagi").put("1.b1", "tanque").put("0.c1", "espiao", owner=1)
    assert duel.put("1.d1", "espiao", owner=0).cast("mina-explosiva").options == ["0.c1", "1.a2"]
    duel.act("choose", choice="0.c1")
    assert [player.graveyard for player in duel.players] == [("mina-explosiva",), ("espiao",)]


def test_campo_minado_takes_no_square_and_fires_once_on_an_enemy_land_troop():
    duel = (
        Position().holding("campo-minado", "soldado").play("campo-minado").summon("soldado", "a1")
    )
    duel.end().turn("akagi", "a2").turn()
    assert duel.game.view(duel.match, 1).players[0].traps == 1
    duel.turn("soldado", "b1").turn().turn("soldado", "b1")
    assert [player.graveyard for player in duel.players] == [("campo-minado",), ("soldado",)]
    assert duel.at("1.b1") is not None


def test_a_laid_trap_is_not_drawn_and_is_not_named_to_others():
    duel = Position()
    duel.players[0].deck = ()
    duel.cast("campo-minado").end().act("draw", seat=0)
    assert duel.players[0].hand == ()
    assert "campo-minado" not in str([e for e in duel.journal.events if e.is_known_to(1)])


def test_a_trap_fires_after_alvejar_and_reforco():
    content = content_with(lightning={"keywords": ["reinforce"]})
    duel = (
        Position(content).put("0.a1", "soldado").cast("flak").end().holding("lightning", "tanque")
    )
    duel.summon("lightning", "a1")
    assert (duel.at("0.a1"), duel.at("1.a1").card) == (None, "lightning")
    duel.act("reinforce", card="tanque", place="1.b1")
    assert (duel.at("1.a1"), duel.at("1.b1").card) == (None, "tanque")


@pytest.mark.parametrize(("card", "left"), [("soldado", 1), ("tanque", 0)])
def test_a_second_trap_fires_only_if_the_troop_still_stands(card, left):
    duel = (
        Position().holding("campo-minado", "campo-minado").play("campo-minado").play("campo-minado")
    )
    duel.end().turn(card, "a1")
    assert (duel.at("1.a1"), len(duel.players[0].traps)) == (None, left)


@pytest.mark.parametrize("effect", ["emboscada", "bomba-de-gas", "mensagens-falsas"])
def test_a_shield_absorbs_each_harmful_effect(effect):
    duel = Position().put("1.a1", "tanque", shielded=True).cast(effect)
    if effect == "mensagens-falsas":
        assert "decline" in duel.verbs, "silence could hit one's own troop, so it is never forced"
        duel.act("choose", choice="1.a1")
    unit = duel.at("1.a1")
    assert (unit.shielded, unit.stunned, unit.silenced) == (False, False, 0)


def test_epidemia_counts_each_opponents_own_stacks():
    table = Position(mode="ffa", players="3").put("1.a1", "soldado", size=3).put("1.b1", "tanque")
    table.put("2.a1", "espiao", owner=1).put("0.a1", "tanque").cast("epidemia")
    assert table.lives == [20, 20 - 2 * amount("epidemia", "plague"), 20]


def test_i_want_you_brings_a_soldado_from_the_supply_and_a_summon_for_him():
    duel = Position().holding("i-want-you", "tanque").play("i-want-you")
    duel.summon("tanque", "a1").summon("soldado", "b1")
    assert duel.match.supply["soldado"] == 39
    duel.end().match.supply["soldado"] = 0
    assert duel.cast("i-want-you").view.hand == ()


def test_mobilizar_moves_within_the_classs_rows_and_draws():
    duel = Position().put("0.a2", "akagi").put("0.a1", "espiao", owner=1).put("0.b2", "soldado")
    assert duel.cast("mobilizar").options == ["0.a2", "0.b2"]
    assert duel.act("choose", choice="0.a2").options == ["0.c2", "0.d2"]
    duel.act("choose", choice="0.d2")
    assert duel.view.hand == (CAP,) * amount("mobilizar", "draw")
    assert duel.end().lives == [30, 27]


def test_a_colosso_moves_to_an_empty_column_and_a_move_may_be_skipped():
    duel = Position().put("0.a1", "alabama").put("0.b2", "soldado").cast("mobilizar")
    assert duel.verbs == ["choose", "decline"]
    assert duel.act("choose", choice="0.a1").options == ["0.c1", "0.d1"]
    assert duel.act("choose", choice="0.c1").at("0.c2").card == "alabama"


def test_pela_patria_gives_a_whole_stack_for_damage_whatever_its_shield():
    duel = Position().put("0.a1", "soldado", size=2, shielded=True).cast("pela-patria")
    assert duel.lives == [30, 30 - 2 - amount("pela-patria", "sacrifice")]
    assert duel.players[0].graveyard == ("soldado", "soldado")
    assert Position().cast("pela-patria").lives == [30, 30]


def test_midia_imparcial_trashes_from_the_hand_but_not_a_coin_already_spent():
    duel = Position(content_with(**{"midia-imparcial": {"seals": {"buys": 1}}}))
    duel.holding("midia-imparcial", "dollar", CAP, "tanque").act("buy", card="soldado")
    assert duel.play("midia-imparcial").options == [CAP, "tanque"]
    duel.act("choose", choice=CAP).act("choose", choice="tanque")
    assert (duel.players[0].graveyard, duel.view.money) == ((CAP, "tanque"), 0)


def test_bomba_de_gas_stuns_a_row_for_one_attack_and_a_colosso_is_in_both():
    duel = Position().put("1.a1", "soldado").put("1.b2", "akagi").put("1.c1", "alabama")
    duel.cast("bomba-de-gas", "1.a2").end().turn()
    assert duel.lives == [29, 30]
    assert duel.turn().turn().lives == [29 - 7, 30]


def test_segundas_intencoes_returns_a_card_for_the_next_hand():
    duel = Position()
    duel.players[0].graveyard = ("akagi", "tanque")
    duel.cast("segundas-intencoes", "tanque")
    assert "tanque" not in duel.players[0].deck
    assert "tanque" in duel.end().act("draw", seat=0).players[0].deck


def test_an_effect_cannot_rescue_itself():
    assert Position().cast("medic").players[0].graveyard == ("medic",)


def test_trincheira_shields_and_heals():
    duel = Position().put("0.a1", "soldado").cast("trincheira")
    assert (duel.at("0.a1").shielded, duel.lives[0]) == (True, 30 + amount("trincheira", "heal"))


def test_we_can_do_it_draws_from_the_rest_of_the_deck_and_boosts_a_real_attack():
    duel = Position().put("0.a1", "soldado")
    duel.players[0].deck = ("dollar",)
    duel.cast("we-can-do-it")
    assert Counter(duel.view.hand) == {"dollar": 1}, "never the card just played"
    assert duel.end().lives == [30, 29 - amount("we-can-do-it", "boost")]
    assert Position().cast("we-can-do-it").end().lives == [30, 30]
