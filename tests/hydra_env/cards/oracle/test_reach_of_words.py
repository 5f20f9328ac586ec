"""How far a phrase reaches: over which modes, players, zones and times."""

from dataclasses import replace

import pytest

from hydra_env.cards.importing.scryfall import card_of
from hydra_env.cards.oracle.compiler import Unplayable
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, BOLT, ME, OGRE, THEM, WURM, player, setup


def test_a_paragraph_below_the_modes_follows_the_first_too():
    text = "Choose one —\n• Destroy target creature.\n• Destroy target Aura.\nYou gain 3 life."
    game = setup(player(hand=[spell(text)], lands="R"), player(BEAR)).cast(NAME, BEAR)
    assert (game.board(THEM), game.life()[0]) == ([], 23)


def test_all_sacrifice_before_any_card_returns():
    text = (
        "Each player exiles all creature cards from their graveyard, then sacrifices all creatures"
        " they control, then puts all cards they exiled this way onto the battlefield."
    )
    mourner = beast("Whenever another creature dies, you gain 1 life.")
    game = setup(
        player(OGRE, hand=[spell(text)], graveyard=[mourner], lands="R"),
        player(BEAR, graveyard=[WURM]),
    ).cast(NAME)
    assert (game.board(), game.board(THEM), game.life()[0]) == ([NAME], [WURM], 20)


def test_damage_is_redirected_to_a_permanent_chosen_earlier():
    text = (
        "Choose a creature you control. All damage that would be dealt this turn to you is dealt to"
        " the chosen permanent instead."
    )
    game = setup(player(WURM, hand=[spell(text), BOLT], lands="RR"), player())
    game.cast(NAME).cast(BOLT, ME)
    assert (game.life()[0], game.damage(WURM)) == (20, 3)


def test_it_is_the_equipment_that_is_unattached():
    text = (
        "Untap target creature. You may attach an Equipment you control to that creature. If you"
        " do, unattach it at the beginning of the next end step."
    )
    game = setup(player(BEAR, "Bonesplitter", hand=[spell(text)], lands="R"), player())
    assert game.cast(NAME, BEAR, "yes").stats(BEAR) == (4, 2)
    assert game.next_turn().stats(BEAR) == (2, 2)


def test_the_player_who_puts_the_rest_away_chooses_its_order():
    text = (
        "Target opponent reveals cards from the top of their library until they reveal a land card."
        " That player puts that card onto the battlefield and the rest on the bottom of their"
        " library in any order."
    )
    game = setup(player(hand=[spell(text)], lands="R"), player(library=[BEAR, OGRE, "Island"]))
    assert game.put_on_stack(NAME).play("pass", "pass").player == 1


@pytest.mark.parametrize(("keyword", "exile"), [("Flying", [NAME]), ("Madness {9}", [])])
def test_only_a_discard_that_reaches_the_graveyard_is_exiled_from_it(keyword, exile):
    text = "Whenever you discard a card, exile that card from your graveyard.\n{T}: Discard a card."
    bag = replace(permanent("Artifact", text), name="Bag")
    game = setup(player(bag, hand=[beast(keyword)]), player()).activate("Bag")
    assert game.exile() == exile


def test_a_card_that_returns_to_another_hand_is_not_counted_as_in_yours():
    text = (
        "Return any number of target creatures to their owners' hands. You gain 1 life for each"
        " card returned to your hand this way."
    )
    game = setup(player(BEAR, hand=[spell(text)], lands="R"), player(OGRE)).cast(NAME, BEAR, OGRE)
    assert game.life()[0] == 21


def test_no_attacker_is_unblocked_before_blockers_are_declared():
    trick = spell("Target unblocked creature gets +1/+1 until end of turn.")
    game = setup(player(BEAR, hand=[trick], lands="R"), player(OGRE)).declare_attackers(BEAR)
    assert not game.clone().give_priority(ME).castable()
    assert game.declare_blockers().give_priority(ME).castable() == {NAME}


@pytest.mark.parametrize(
    ("front", "back", "identity", "colours"),
    [
        ("{2}: Transform this creature.", "Creature — Horror", "WB", "B"),
        ("{B}: Transform this creature.", "Creature — Horror", "WB", "W"),
        ("{B/P}: Transform this creature.", "Creature — Phyrexian", "WB", "WB"),
        ("{2}: Transform this creature.", "Creature — Eldrazi", "W", ""),
        ("{R/G}: Transform this creature.", "Enchantment", "WRG", "WRG"),
        ("", "Creature — Rogue|{1}{B}: Scry 1.", "WB", "B"),
        ("", "Creature — Werewolf|{1}{B}: Scry 1.", "WB", "W"),
        (
            "In your upkeep, you may pay {B}. If you do, transform it.",
            "Creature — God|In your upkeep, you may pay {W}. If you do, transform it.",
            "WB",
            "B",
        ),
    ],
)
def test_a_back_face_without_colours_has_those_that_the_card_shows(front, back, identity, colours):
    line, _, text = back.partition("|")
    faces = [
        {"name": "Day", "mana_cost": "{W}", "type_line": "Creature — Human", "oracle_text": front},
        {"name": "Night", "type_line": line, "oracle_text": text},
    ]
    record = {"name": "Day // Night", "layout": "transform", "card_faces": faces, "colors": ["W"]}
    assert card_of({**record, "color_identity": list(identity)}).other_faces[0].colors == colours


@pytest.mark.parametrize(
    "text",
    [
        "Choose one or both —\n• Draw a card.\n• Scry 1.\nYou gain 3 life.",
        "Team Cloudspire — Draw a card.\nTeam Speed Demons — You gain 3 life.",
        (
            "Exile the top card of your library. For as long as that card remains exiled, you may"
            " play it if you control a Goblin."
        ),
        (
            "Teamwork 2\nYou may cast this spell as though it had flash if it's cast using"
            " teamwork.\nDraw a card."
        ),
        "Create a token that's a copy of a Jace planeswalker chosen at random.",
    ],
)
def test_a_spell_is_refused_where_a_phrase_would_not_reach(text):
    with pytest.raises(Unplayable):
        spell(text)


def test_its_in_a_trigger_is_never_taken_for_the_source():
    with pytest.raises(Unplayable, match="not clear whose"):
        permanent("Artifact", "Whenever a creature deals combat damage to its owner, draw a card.")
