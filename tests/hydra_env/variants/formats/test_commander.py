"""Today's Commander rules of play (903). Its deck rules are tested in games/decks."""

import pytest

import agents
from hydra_env import ConfigError
from hydra_env.cards import terms
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary.casting import way
from hydra_env.cards.vocabulary.kinds import creature, instant, sorcery
from hydra_env.cards.vocabulary.selectors import cards, creatures, spells, target
from hydra_env.core.layout import RowMark
from hydra_env.variants.formats.edh import generals_in
from tests.scenario import BOLT, new_game, player, setup

HOUND = "Isamaru, Hound of Konda"  # {W}, 2/2
KRENKO = "Krenko, Mob Boss"  # {2}{R}{R}, 3/3
SOLKANAR = "Sol'kanar the Swamp King"
TUCK = instant("Tuck", "U", e.to_library(target(creatures)), e.draw(1))
SEND_BACK = instant("Send Back", "U", e.counter(target(spells), into=terms.HAND))


def commander(mine, theirs=(), **options):
    seats = {"general": HOUND, **mine}, {"general": SOLKANAR, **dict(theirs)}
    return setup(*seats, preset="commander", **options)


def facts(game, key):
    return [each[key] for each in game.view(1)["players"][0]["commanders"]]


def removed_by(spell, *beside):
    """Seat 0's own spell has resolved on Isamaru, and its owner is asked."""
    game = commander(player(HOUND, *beside, hand=[spell], library=[BOLT], lands="WWWUUBBB"))
    game.put_on_stack(getattr(spell, "name", spell), HOUND)
    while "yes" not in game.moves():
        game.play("pass")
    return game


@pytest.mark.parametrize(
    ("spell", "zone"),
    [("Murder", "graveyard"), ("Swords to Plowshares", "exile"), ("Unsummon", "hand")],
)
def test_its_owner_chooses_between_the_command_zone_and_where_it_was_sent(spell, zone):
    game = removed_by(spell)
    home, away = game.clone().play("yes"), game.play("no")
    assert (facts(home, "in_command_zone"), home.can(f"cast {HOUND}")) == ([True], True)
    assert HOUND not in home.graveyard() + home.hand()
    assert (facts(away, "in_command_zone"), HOUND in getattr(away, zone)()) == ([False], True)
    assert away.can(f"cast {HOUND}") == (zone == "hand")


def test_it_dies_on_its_way_to_the_command_zone():
    game = removed_by("Murder", "Blood Artist").play("yes")
    assert game.resolve("player_1").life() == [41, 39]


def test_one_that_is_tucked_leaves_before_the_spell_goes_on():
    game = removed_by(TUCK)
    assert game.clone().play("no").hand() == [HOUND]
    assert HOUND not in game.play("yes").hand() + game.library()


def test_one_that_is_returned_from_the_stack_may_go_back_too():
    game = commander(player(hand=[SEND_BACK], lands="WU"))
    game.put_on_stack(HOUND).cast("Send Back", HOUND, "yes")
    assert (facts(game, "in_command_zone"), facts(game, "casts")) == ([True], [1])


def test_one_that_a_position_names_in_exile_stays_there():
    assert not commander(player(exile=[HOUND], lands="W")).can(f"cast {HOUND}")


def test_each_partner_has_its_own_tax():
    mine = player(lands="WRRRR") | {"partner": KRENKO, "general_casts": 2}
    game = commander(mine)
    assert len(game.clone().cast(HOUND).tapped()) == 5
    assert len(game.cast(KRENKO).tapped()) == 4
    assert facts(game, "casts") == [2, 1]
    assert generals_in(game.state).commander_facts(0) == (terms.WHITE | terms.RED, 3)


def test_each_partner_has_its_own_twenty_one_damage():
    mine = player(HOUND, KRENKO) | {"partner": KRENKO}
    game = commander(mine, {"general_damage": [18], "partner_damage": [17]}).attack(HOUND, KRENKO)
    assert facts(game, "damage") == [[0, 20], [0, 20]]
    assert not game.view(0)["winners"]
    assert commander(mine, {"partner_damage": [18]}).attack(KRENKO).view(0)["winners"] == [0]


def test_any_colour_of_mana_can_be_made():
    assert commander(player(hand=[BOLT], lands="R")).can(f"cast {BOLT}")


def test_two_players_may_control_legends_of_one_name():
    game = commander(player(hand=[KRENKO], lands="RRRR"), player(KRENKO)).cast(KRENKO)
    assert (game.board(), game.board(1)) == ([KRENKO], [KRENKO])


@pytest.mark.parametrize(("spell", "is_home"), [("Murder", True), ("Unsummon", False)])
def test_the_heuristic_keeps_it_only_in_a_hand(spell, is_home):
    game = removed_by(spell)
    game.apply(agents.load("heuristic").act(game.unwrapped))
    assert facts(game, "in_command_zone") == [is_home]


def test_what_belongs_to_the_other_rules_is_refused():
    with pytest.raises(ConfigError, match="league"):
        new_game("commander", league=True)
    with pytest.raises(ConfigError, match="`partner`"):
        setup({"general": HOUND, "partner": KRENKO}, preset="edh")


def test_the_command_zone_is_not_exile_to_a_spell():
    dredge_up = sorcery("Dredge Up", "W", e.to_graveyard(cards.in_exile))
    call = sorcery("Call", "W", e.to_hand(cards.in_command_zone.yours))
    game = commander(player(hand=[dredge_up, call], exile=[BOLT], lands="WW")).cast("Dredge Up")
    assert (game.graveyard(), facts(game, "in_command_zone")) == ([BOLT, "Dredge Up"], [True])
    assert game.cast("Call", "no").hand() == [HOUND]


def test_another_way_to_cast_it_pays_the_tax_too():
    rider = creature("Rider", "5W", "Knight", 2, 2, way("dash", "W"), also=terms.LEGENDARY)
    game = commander(player(lands="WWW") | {"general": rider, "general_casts": 1})
    game.play("cast Rider with dash").resolve()
    assert (game.board(), len(game.tapped()), facts(game, "casts")) == (["Rider"], 3, [2])


@pytest.mark.parametrize(
    ("effect", "zones"),
    [
        (e.draw(1), {"hand": [], "library": [HOUND, BOLT]}),
        (e.to_library(cards.yours.in_hand), {"hand": [HOUND], "library": [BOLT]}),
    ],
)
def test_one_that_moves_between_hand_and_library_may_go_back(effect, zones):
    shift = sorcery("Shift", "0", effect)
    game = commander(zones | {"hand": [shift, *zones["hand"]]})
    assert facts(game.cast("Shift", "yes"), "in_command_zone") == [True]


def test_dealing_the_hidden_cards_afresh_moves_no_commander():
    game = commander({"hand": [BOLT]}, {"hand": [SOLKANAR], "library": [BOLT] * 9})
    for seed in range(3):
        assert "yes" not in game.determinize(seed).play("pass", "pass").moves()


def test_the_observation_tells_two_commanders_apart():
    mine = {"partner": KRENKO, "general_casts": 1, "partner_casts": 2, "battlefield": [KRENKO]}
    theirs = {"general_damage": [4, 0], "partner_damage": [9, 0], "battlefield": [HOUND]}
    game = commander(mine, theirs)
    own, other = game.observed(0, "seats"), game.observed(1, "seats")

    assert (other["general_casts"], other["points"]) == ([0, 1], [0, 2])
    assert (other["general_dealt"], other["pains"]) == ([0, 4], [0, 9])
    assert (own["general_taken"], own["draws_owed"]) == ([0, 4], [0, 9])
    marked = [row for row in game.observed_rows(1) if row["marks"] & RowMark.COMMANDER]
    assert {(row["name"], row["seat"]) for row in marked} == {
        (HOUND, 1),
        (KRENKO, 1),
        (SOLKANAR, 0),
    }
