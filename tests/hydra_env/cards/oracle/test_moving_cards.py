"""Looking at, searching for and moving cards, in made-up text that is played out."""

from dataclasses import replace

import pytest

from hydra_env.cards.oracle.compiler import Unplayable
from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.scenario import BEAR, BOLT, FILLER, OGRE, THEM, WURM, duel

TOP = [BEAR, "Island", OGRE, BOLT]


def cast(text, *answers, hand=(), **zones):
    return duel(hand=[spell(text), *hand], **zones).cast(NAME, *answers)


def test_each_pick_leaves_the_pile():
    text = (
        "Look at the top three cards of your library. Put one of those cards into your hand, one on"
        " top of your library, and one on the bottom of your library."
    )
    game = cast(text, OGRE, "Island", library=TOP)
    assert (game.hand(), game.library()[:2], game.library()[-1]) == ([OGRE], ["Island", BOLT], BEAR)


@pytest.mark.parametrize(("answers", "hand"), [(["yes", OGRE], [OGRE]), (["no"], [])])
def test_the_rest_goes_whether_or_not_a_card_is_taken(answers, hand):
    text = (
        "Look at the top three cards of your library. You may reveal a creature card from among"
        " them and put it into your hand. Exile the rest."
    )
    game = cast(text, *answers, library=TOP)
    assert (game.hand(), sorted(game.exile() + hand)) == (hand, sorted(TOP[:3]))


def test_a_card_of_each_description_may_be_taken():
    text = (
        "Reveal the top four cards of your library. You may put a creature card and/or a land card"
        " from among them into your hand. Put the rest into your graveyard."
    )
    game = cast(text, "yes", OGRE, "Island", library=TOP)
    assert (sorted(game.hand()), set(game.graveyard())) == (
        sorted([OGRE, "Island"]),
        {BEAR, BOLT, NAME},
    )


@pytest.mark.parametrize(("top", "hand"), [("Island", []), (BEAR, [BEAR])])
def test_a_top_card_that_stays_is_still_it(top, hand):
    text = (
        "Look at the top card of your library. If it's a land card, you may put it onto the"
        " battlefield. If you don't put the card onto the battlefield, put it into your hand."
    )
    game = cast(text, *["yes"] * (not hand), library=[top], lands="G")
    assert (game.hand(), top in game.battlefield()) == (hand, not hand)


def test_digging_stops_at_the_card():
    text = (
        "Reveal cards from the top of your library until you reveal an instant card. Put that card"
        " into your hand and the rest on the bottom of your library in a random order."
    )
    game = cast(text, library=TOP)
    assert (game.hand(), sorted(game.library()[-3:])) == ([BOLT], sorted(TOP[:3]))


def test_an_opponent_divides_the_piles_and_you_choose():
    text = (
        "Reveal the top three cards of your library. An opponent separates those cards into two"
        " piles. Put one pile into your hand and the other into your graveyard."
    )
    game = cast(text, BEAR, "pass", "pass", library=TOP)
    assert (sorted(game.hand()), BEAR in game.graveyard()) == (sorted(["Island", OGRE]), True)


def test_cards_from_a_hand_go_on_top_in_the_chosen_order():
    text = "Put two cards from your hand on top of your library in any order."
    game = cast(text, BEAR, OGRE, OGRE, hand=[BEAR, OGRE, WURM])
    assert (game.hand(), game.library()[:2]) == ([WURM], [OGRE, BEAR])


def test_another_library_is_looked_at_and_changed():
    text = "Look at the top two cards of target opponent's library, then exile one of them."
    game = cast(text, "Island", their_library=TOP)
    assert (game.exile(THEM), game.library(THEM)[:2]) == (["Island"], [BEAR, OGRE])


def test_a_permanent_goes_deep_into_a_library():
    game = cast("Put target creature into its owner's library third from the top.", theirs=[WURM])
    assert game.library(THEM)[:4] == [FILLER, FILLER, WURM, FILLER]


def test_a_search_finds_a_card_for_each_description():
    text = "Search your library for a Bear card and a creature card, exile them, then shuffle."
    game = duel(hand=[spell(text)], library=TOP).put_on_stack(NAME).resolve_top(BEAR, OGRE)
    assert sorted(game.exile()) == sorted([BEAR, OGRE])


def test_different_names_leave_a_second_copy_alone():
    text = (
        "Search your library for up to two Bear cards with different names, put them into your"
        " hand, then shuffle."
    )
    assert cast(text, BEAR, library=[BEAR, BEAR]).hand() == [BEAR]


def test_a_library_that_is_not_searched_is_not_shuffled():
    text = (
        "Search your library and/or graveyard for an Ogre card, reveal it, and put it into your"
        " hand. If you search your library this way, shuffle."
    )
    game = cast(text, "no", library=TOP, graveyard=[OGRE])
    assert (game.hand(), game.library()[:4]) == ([OGRE], TOP)


def test_a_name_is_taken_from_three_zones():
    text = (
        "Choose target card in a graveyard. Search its owner's graveyard, hand, and library for all"
        " cards with the same name as that card and exile them. Then that player shuffles."
    )
    zones = {f"their_{zone}": [BEAR] for zone in ("graveyard", "hand", "library")}
    assert cast(text, *[BEAR] * 4, **zones).exile(THEM) == [BEAR] * 3


def test_what_a_search_puts_into_play_can_be_spoken_of():
    text = (
        "Search your library for a land card, put it onto the battlefield tapped, then shuffle."
        " Untap that land."
    )
    assert not cast(text, "Island", library=TOP, lands="G").is_tapped("Island")


def test_a_card_from_a_hand_returns_there():
    card = beast(
        "When this creature enters, target opponent reveals their hand. You choose a nonland card"
        " from it. Exile that card until this creature leaves the battlefield."
    )
    game = duel(hand=[card, BOLT], their_hand=[OGRE, "Island"]).cast(NAME)
    assert game.hand(THEM) == ["Island"]
    assert sorted(game.cast(BOLT, NAME).hand(THEM)) == sorted([OGRE, "Island"])


def test_an_opponent_chooses_from_your_graveyard():
    text = "Return a creature card of an opponent's choice from your graveyard to your hand."
    game = duel(hand=[spell(text)], graveyard=[BEAR, OGRE], their_graveyard=[WURM])
    assert game.cast(NAME, OGRE).hand() == [OGRE]


def test_so_many_are_drawn_as_were_discarded():
    text = "Discard any number of cards, then draw that many cards plus one."
    game = cast(text, BEAR, OGRE, "pass", hand=[BEAR, OGRE, WURM])
    assert sorted(game.hand()) == sorted([WURM, *[FILLER] * 3])


def test_a_wheel_draws_for_the_largest_hand():
    text = (
        "Each player discards their hand, then draws cards equal to the greatest number of cards a"
        " player discarded this way."
    )
    game = cast(text, hand=[BEAR], their_hand=[OGRE] * 3)
    assert game.hand() == game.hand(THEM) == [FILLER] * 3


@pytest.mark.parametrize(
    ("words", "is_next_turn_too"),
    [("this turn", False), ("for as long as it remains exiled", True)],
)
def test_an_exiled_card_may_be_played_for_a_time(words, is_next_turn_too):
    text = f"Exile the top card of your library. You may play that card {words}."
    game = cast(text, library=[BOLT])
    assert game.clone().cast(f"{BOLT} from exile", THEM).life() == [20, 17]
    assert bool(game.next_turn().next_turn().castable() - {FILLER}) == is_next_turn_too


def test_a_spell_from_a_graveyard_is_free_and_then_exiled():
    text = (
        "You may cast target instant card from your graveyard without paying its mana cost. If that"
        " spell would be put into your graveyard, exile it instead."
    )
    game = cast(text, f"{BOLT} from graveyard for free", THEM, graveyard=[BOLT], lands="G")
    assert (game.life(), game.exile()) == ([20, 17], [BOLT])


def test_granted_flashback_costs_the_mana_cost():
    text = (
        "Target instant card in your graveyard gains flashback until end of turn. The flashback"
        " cost is equal to its mana cost."
    )
    assert not cast(text, graveyard=[BOLT], lands="G").castable()
    game = cast(text, graveyard=[BOLT], lands="RR")
    assert game.cast(*game.castable(), THEM).exile() == [BOLT]


def test_a_countered_spell_goes_where_the_text_says():
    remand = spell(
        "Counter target spell. If that spell is countered this way, put it into its owner's hand"
        " instead of into that player's graveyard."
    )
    game = duel(hand=[BEAR], their_hand=[remand]).put_on_stack(BEAR).cast(NAME, by=THEM)
    assert (game.hand(), game.board()) == ([BEAR], [])


def test_it_returns_as_what_it_is_said_to_be():
    card = beast(
        "When this creature dies, if it was a creature, return it to the battlefield under its"
        " owner's control. It's an enchantment."
    )
    warden = beast("Whenever another creature enters, you gain 1 life.")
    game = duel(mine=[card], theirs=[replace(warden, name="Warden")], hand=[BOLT]).cast(BOLT, NAME)
    assert (game.board(), game.life()) == ([NAME], [20, 20])


@pytest.mark.parametrize(
    "text",
    [
        "Put the rest into your graveyard.",
        "Look at the top two cards of your library. Put the rest into your graveyard.",
        "Look at the top two cards of your library. Return one of those Bears to its owner's hand.",
        "Search your library for a card, then shuffle. Put that card into your hand.",
        "Counter target spell. Exile that spell.",
        "Exile the top two cards of your library. You may play one of them until your next turn.",
        "You may cast a spell from target opponent's hand without paying its mana cost.",
    ],
)
def test_cards_that_cannot_be_told_are_refused(text):
    with pytest.raises(Unplayable):
        spell(text)


def test_two_searches_for_one_name_find_two_cards():
    text = "For each creature you control, you may search your library for a creature card with the"
    text += " same name as that creature. Put those cards onto the battlefield, then shuffle."
    game = duel(hand=[spell(text)], mine=[BEAR] * 3, library=[BEAR] * 2)
    assert game.cast(NAME, "yes", BEAR, "yes", BEAR, "yes").board() == [BEAR] * 5
