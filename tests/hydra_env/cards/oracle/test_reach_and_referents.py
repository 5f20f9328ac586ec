"""How far a "may" or an "if you do" reaches, and which objects later words are about."""

from dataclasses import replace

import pytest

from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from tests.hydra_env.cards.oracle.cards import NAME, beast, permanent, spell
from tests.scenario import BEAR, DRAKE, OGRE, THEM, WURM, after_casting, duel, player, setup

KINSHIP = (
    "When this creature enters, you may look at the top card of your library. If it shares a"
    " creature type with this creature, you may reveal it. If you do, you gain 4 life."
)


@pytest.mark.parametrize(
    ("top", "answers", "life"),
    [(OGRE, ["yes", "yes"], 24), (OGRE, ["yes", "no"], 20), (BEAR, ["yes"], 20)],
)
def test_if_you_do_is_about_the_last_may(top, answers, life):
    card = beast(KINSHIP, line="Creature — Ogre")
    assert after_casting(card, *answers, library=[top]).life() == [life, 20]


def test_the_rest_are_put_away_though_none_is_taken():
    card = spell(
        "Look at the top card of your library. You may put a creature card from among them onto"
        " the battlefield, then you put the rest into your graveyard."
    )
    assert after_casting(card, "no", library=[OGRE, BEAR]).graveyard() == [OGRE, NAME]


def test_a_coin_that_is_not_flipped_is_not_lost():
    card = spell("You may flip a coin. If you lose the flip, you lose 3 life.")
    assert after_casting(card, "no").life() == [20, 20]


def test_each_opponent_who_cannot_leaves_you_out():
    card = spell("Each player discards a card. Each opponent who can't loses 3 life.")
    assert after_casting(card).life() == [20, 17]


def test_the_cards_of_either_look_can_be_chosen_from():
    card = spell(
        "Look at the top two cards of your library. If you control an Ogre, look at the top three"
        " cards of your library instead. Put one of them into your hand and the rest into your"
        " graveyard."
    )
    game = after_casting(card, DRAKE, library=[BEAR, DRAKE, WURM])
    assert (game.hand(), game.library()[0]) == ([DRAKE], WURM)


def test_a_search_compares_with_the_sacrificed_creature():
    card = permanent(
        "Artifact",
        "Sacrifice a creature: Search your library for a creature card with mana value equal to 1"
        " plus the sacrificed creature's mana value, put it onto the battlefield, then shuffle.",
    )
    game = duel(mine=[card, BEAR], library=["Llanowar Elves", OGRE]).activate(NAME, OGRE)
    assert game.board() == [NAME, OGRE]


def test_an_enchanted_forest_is_still_a_land():
    card = permanent(
        "Enchantment — Aura",
        "Enchant Forest\n{1}: Enchanted Forest becomes a 4/4 green Spirit creature until end of"
        " turn. It's still a land.",
    )
    game = after_casting(card, their_lands="G", lands="RR").activate(NAME)
    assert (game.stats("Forest"), game.board()) == ((4, 4), [NAME])


def test_each_creature_counts_the_counters_on_itself():
    card = beast(
        "When this creature enters, put a slime counter on each creature you don't control.\n"
        "Creatures you don't control get -1/-0 for each slime counter on them."
    )
    assert after_casting(card, theirs=[BEAR, OGRE]).stats(BEAR) == (1, 2)


def test_the_greatest_among_a_players_creatures_is_one_of_those():
    card = spell(
        "For each opponent, choose a creature with the greatest power among creatures that player"
        " controls. Destroy those creatures."
    )
    assert after_casting(card, mine=[WURM], theirs=[BEAR]).graveyard(THEM) == [BEAR]


def test_nothing_connives_without_a_target():
    card = spell("Up to one target creature you control connives.")
    assert after_casting(card).graveyard() == [NAME]


@pytest.mark.parametrize(("held", "life"), [("Shock", 22), ("Forest", 20)])
def test_a_card_that_was_not_chosen_has_no_mana_value(held, life):
    card = spell(
        "Target opponent reveals their hand. You choose a nonland card from it. Exile that card."
        " If the card's mana value is 1 or less, you gain 2 life."
    )
    assert after_casting(card, their_hand=[held]).life() == [life, 20]


def test_a_creature_or_spell_may_be_a_creature():
    card = spell("Exile target creature or spell.")
    assert after_casting(card, BEAR, theirs=[BEAR]).exile() == [BEAR]


def test_an_eldrazi_back_face_is_colourless_though_the_download_gives_the_fronts_colours():
    front = Printed(NAME, "{G}", "Creature — Werewolf", "{1}: Transform this creature.", "1", "1")
    back = Printed("Horror", "", "Creature — Eldrazi Werewolf", "", "3", "3")
    faces = [replace(face, colors="G", layout="transform") for face in (front, back)]
    assert compile_card(faces[0], faces[1:]).other_face.colours == 0


def test_a_sacrificed_blocker_knows_what_it_was_blocking():
    card = beast("Sacrifice this creature: It deals 2 damage to target creature it's blocking.")
    game = duel(mine=[BEAR], theirs=[card]).declare_attackers(BEAR).declare_blockers((NAME, BEAR))
    assert game.activate(NAME, by=THEM).graveyard() == [BEAR]


def test_an_opponents_graveyard_is_that_of_the_cards_owner():
    card = permanent(
        "Enchantment",
        "When this enchantment enters, gain control of target creature.\nIf a card would be put"
        " into an opponent's graveyard from anywhere, exile it instead.",
    )
    game = after_casting(card, theirs=[BEAR], hand=["Shock"]).cast("Shock", BEAR)
    assert (game.exile(), game.graveyard()) == ([BEAR], ["Shock"])


def test_a_saga_need_not_be_a_creature():
    saga = permanent("Enchantment — Saga", "I, II — You gain 1 life.")
    card = beast("{1}: Destroy target Saga or enchantment creature.")
    assert duel(mine=[card], theirs=[saga]).activate(NAME).graveyard(THEM) == [NAME]


@pytest.mark.parametrize(
    ("line", "text"),
    [
        (
            "Enchantment — Aura",
            (
                "Enchant Equipment\nAt the beginning of your upkeep, if enchanted Equipment is"
                " attached to a creature, destroy that creature."
            ),
        ),
        (
            "Artifact",
            (
                "When this artifact enters, put a flood counter on each of up to two target lands."
                " Each of those lands is an Island for as long as it has a flood counter on it."
            ),
        ),
        (
            "Enchantment",
            'Creatures you control have "This creature enters with a +1/+1 counter on it."',
        ),
        (
            "Artifact",
            "{1}: Add one mana of any color. This artifact becomes that color until end of turn.",
        ),
    ],
)
def test_words_that_would_mean_the_wrong_object_are_refused(line, text):
    with pytest.raises(Unplayable):
        permanent(line, text)


def test_that_creature_is_not_the_land_that_was_sacrificed():
    text = (
        "Whenever equipped creature attacks, you may sacrifice a Forest. If you do, that creature"
        " gains trample until end of turn.\nEquip {0}"
    )
    game = duel(mine=[permanent("Artifact — Equipment", text), BEAR], lands="G").activate(NAME)
    assert game.attack(BEAR, answers=["yes"]).keywords(BEAR) == {"trample"}


@pytest.mark.parametrize(("library", "life"), [([BEAR, OGRE], 23), ([BEAR], 20)])
def test_a_library_that_is_too_short_for_when_you_do_is_still_milled(library, life):
    card = spell("Mill two cards. When you do, you gain 3 life.")
    game = setup(player(hand=[card], lands="G", library=library), player()).cast(NAME)
    assert (game.graveyard(), game.life()[0]) == ([*library, NAME], life)


def test_an_ability_for_one_use_cannot_be_granted():
    with pytest.raises(Unplayable, match="once more"):
        spell('Target creature gains "{0}: Untap this creature. Activate only once."')


@pytest.mark.parametrize(
    ("relation", "theirs", "response", "left"),
    [
        ("different players", True, "Gain control of target Ogre.", [BEAR, OGRE]),
        ("different players", True, "Exile target Ogre.", []),
        ("the same player", False, "Target opponent gains control of target Ogre.", [BEAR, OGRE]),
        ("the same player", False, "Exile target Ogre.", []),
    ],
)
def test_targets_that_are_compared_become_illegal_together(relation, theirs, response, left):
    card = spell(f"Destroy two target creatures controlled by {relation}.")
    mine, others = ([BEAR], [OGRE]) if theirs else ([BEAR, OGRE], [])
    game = duel(hand=[card, spell(response, name="Trick")], mine=mine, theirs=others)
    game.put_on_stack(NAME, BEAR).cast("Trick")
    assert game.board() + game.board(THEM) == left
