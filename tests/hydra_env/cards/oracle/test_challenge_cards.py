"""Challenge cards and Hero cards from their printed wording."""

import json
from dataclasses import replace

import pytest

from hydra_env.cards import terms
from hydra_env.cards.describe import describe
from hydra_env.cards.importing.scryfall import card_of
from hydra_env.cards.oracle.compiler import Unplayable, compile_card
from hydra_env.cards.oracle.printed import Printed
from hydra_env.cards.pool import CHALLENGE_CARDS, EVERY_CARD, HEROES
from tests.hydra_env.cards import real_cards
from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.paths import SHARED
from tests.scenario import BEAR, BOLT, COURSER, GOD, HORDE, HYDRA, OGRE, player, setup
from tests.scenario.challenge import (
    BLANK,
    BRUTE,
    HEAD,
    THRONG,
    YOUNGHORN,
    against_god,
    against_horde,
    god_casts,
    hero,
    heroes_turn,
    horde_casts,
    hydra_casts,
)

PRINTED = SHARED / "cards" / "challenge-decks.json"


def designed(text, line="Sorcery", name=NAME):
    stats = ("1", "3") if "Creature" in line else (None, None)
    return compile_card(Printed(name, "", line, text, *stats))


def says(card):
    return " ".join(describe(card).split("\n")[1:])


@pytest.mark.skipif(not PRINTED.exists(), reason="the printed challenge decks are not here")
def test_the_printed_cards_compile_to_the_bundled_ones():
    cards = [compile_card(card_of(row).printed) for row in json.loads(PRINTED.read_bytes())]
    assert {card.name for card in cards} == {*CHALLENGE_CARDS, *HEROES}
    different = [it.name for it in cards if replace(it, rarity=0) != EVERY_CARD[it.name]]
    assert different == ["The Champion"]  # ours does not reveal what is about to enter


def test_no_other_real_card_is_a_challenge_card_or_a_hero_card():
    rows = [row for row in real_cards.by_name().values() if not row.get("mana_cost")]
    rows = [row for row in rows if "Land" not in row["type_line"] and row["name"] not in EVERY_CARD]
    cards = {card.name: card for card in map(real_cards.compiled, rows) if card}
    assert not [it for it in cards.values() if it.is_challenge_card or it.types & terms.HERO]
    assert "Each player discards" in says(cards["Wheel of Fate"])


@pytest.mark.parametrize(
    "text",
    [
        "Hero\u2019s Reward - When this creature leaves the battlefield, each player gains 2 life.",
        "Hero's Reward—When Novelty leaves the battlefield, the players gain 2 life.",
        "Hero's Reward: When Novelty leaves the battlefield, each hero gains 2 life. (Hero!)",
        "Hero's Reward — When Novelty leaves the battlefield, players each gain 2 life.",
        "When this Head leaves the battlefield, each opponent gains 2 life.",
    ],
)
def test_a_reward_reads_the_same_however_it_is_typed(text):
    assert designed(text, "Creature - Head").text == CHALLENGE_CARDS[HEAD].text


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        (
            "Each player loses 1 life and the Horde mills two cards and gains 2 life.",
            "Each opponent loses 1 life. Mill two cards. Gain 2 life.",
        ),
        (
            "The Horde mills a card and each player draws a card and loses 1 life.",
            "Mill a card. Each opponent draws a card. Each opponent loses 1 life.",
        ),
        (
            "Xenagos reveals the top two cards of his library and casts them.",
            "Reveal the top two cards of your library and cast them.",
        ),
        (
            "Players discard a card, then draw two cards.",
            "Each opponent discards a card. Each opponent draws two cards.",
        ),
        (
            "Each player mills a card for each card in the Horde's graveyard and draws a card.",
            (
                "Each opponent mills N cards, where N is the number of cards in your graveyard."
                " Each opponent draws a card."
            ),
        ),
        ("Put the top card of Xenagos' library into his graveyard.", "Mill a card."),
        (
            "Each player exiles a land he or she controls. Tap all creatures players control.",
            (
                "Each opponent chooses one land they control. Exile that permanent."
                " Tap each creature an opponent controls."
            ),
        ),
        (
            "Target player sacrifices a land. That player loses 2 life.",
            "Target opponent sacrifices a land. That player loses 2 life.",
        ),
        (
            "Choose one - Tap all lands; or destroy target non-elite Head.",
            "Choose one: • Tap each land. • Destroy target nonelite Head creature you control.",
        ),
        (
            "The Hydra gains 2 life for each player.",
            "Gain 2N life, where N is the number of opponents.",
        ),
        ("The Horde deals 3 damage to each player.", "This deals 3 damage to each opponent."),
        (
            "Target player draws a card. He or she loses 2 life.",
            "Target opponent draws a card. That player loses 2 life.",
        ),
        ("Tap target Reveler.", "Tap target Reveler you control."),
        ("Destroy target Minotaur.", "Destroy target Minotaur you control."),
        (
            "Exile all cards named Distract the Hydra from the Hydra's graveyard.",
            "Exile each card named Distract the Hydra in your graveyard.",
        ),
    ],
)
def test_the_deck_is_you_and_players_are_its_opponents(text, meaning):
    assert says(designed(text)) == meaning


def test_the_decks_name_within_the_cards_own_means_the_card():
    card = designed("Wrath of the Horde deals 1 damage to each player.", name="Wrath of the Horde")
    assert says(card) == "This deals 1 damage to each opponent."


def test_on_a_card_with_a_cost_the_words_keep_their_meaning():
    assert says(spell("Each player loses 1 life.")) == "Each player loses 1 life."
    for text in (
        "The Hydra mills a card.",
        "Xenagos Ascended gains flying until end of turn.",
        "Reveal the top card of your library and cast it.",
        "Create a 0/3 green Head creature token.",
    ):
        with pytest.raises(Unplayable):
            spell(text)
    with pytest.raises(Unplayable, match="only a Hero card"):
        beast("You start the game with an additional 3 life.")
    with pytest.raises(Unplayable, match="only a challenge card"):
        beast("", line="Elite Creature — Head")
    with pytest.raises(Unplayable, match="only a challenge card"):
        beast("Hero's Reward — When this creature dies, each player gains 2 life.")


@pytest.mark.parametrize(
    ("line", "text", "reason"),
    [
        ("Sorcery", "Target Head can't leave the battlefield this turn.", "cannot read"),
        ("Artifact", "Revelers can't leave the battlefield.", "cannot read"),
        ("Artifact", 'Heads have "This creature can\'t leave the battlefield."', "only of itself"),
        ("Artifact", "Whenever Xenagos attacks, each player loses 1 life.", "may mean the deck"),
        ("Sorcery", "Xenagos gains trample until end of turn.", "may mean the deck"),
        ("Artifact", "Prevent all damage that would be dealt to Xenagos.", "may mean the deck"),
        ("Artifact", "Xenagos has hexproof.", "may mean the deck"),
        ("Sorcery", "You lose 3 life.", '"you" may mean'),
        ("Sorcery", "Creatures you control get -1/-1 until end of turn.", '"you" may mean'),
        ("Sorcery", "If you control a land, each player loses 1 life.", '"you" may mean'),
        ("Sorcery", "Put a +1/+1 counter on each Hydra Head.", "may mean any Head"),
        ("Artifact", "Whenever the Hydra is dealt damage, tap all lands.", "never happens"),
        ("Sorcery", "Novelty deals 1 damage to each Hero.", 'write "player"'),
        ("Sorcery", "The player with the most life loses 5 life.", "cannot read"),
        ("Artifact", 'Creatures have "When this creature dies, the Hydra mills a card."', "own"),
        ("Sorcery", "Each player taps Xenagos Ascended.", "only a challenge deck"),
        ("Sorcery", "Players gain 1 life, then tap all lands.", "cannot read"),
        ("Sorcery", "The Hydra mills a card.\nFlashback {1}", "only from the top"),
        ("Creature — Elite Head", "", "Elite is a type"),
        ("Artifact — Head", "", "is no creature"),
        ("Hero Creature", "", "not supported"),
    ],
)
def test_what_cannot_be_played_in_full_is_refused(line, text, reason):
    with pytest.raises(Unplayable, match=reason):
        designed(text, line)


def rewarding(reward, first=""):
    return designed(f"{first}\nHero's Reward — When Novelty dies, {reward}.", "Creature — Head")


@pytest.mark.parametrize(
    "reward",
    [
        "you gain 3 life",
        "draw a card",
        "its controller draws a card",
        "choose one —\n• Each player draws a card.\n• Draw two cards",
        "return a creature card from a graveyard to the battlefield",
        "destroy target Head and scry 2",
        "each player gains 1 life. Create a 1/1 white Soldier creature token",
        "tap each creature an opponent controls",
    ],
)
def test_a_reward_that_would_go_to_the_deck_is_refused(reward):
    with pytest.raises(Unplayable, match="must say whom it means"):
        rewarding(reward)


def test_the_heroes_choose_any_target_for_a_reward():
    head = rewarding("target creature gets +2/+2 until end of turn")
    game = heroes_turn(hero(BEAR, hand=[BOLT]), side=[HEAD, head]).cast(BOLT, NAME, BEAR)
    assert game.stats(BEAR) == (4, 4)
    text = "Hero's Reward: When Novelty is put into a graveyard from anywhere, tap target creature."
    library = [designed(text, "Artifact"), *[BLANK] * 5]
    game = against_horde(hero(BEAR, hand=[BOLT]), side=[YOUNGHORN], library=library)
    assert game.cast(BOLT, HORDE, YOUNGHORN).tapped(HORDE) == [YOUNGHORN]
    with pytest.raises(Unplayable, match="both have targets"):
        rewarding("tap target creature", "When Novelty enters, tap target creature.")


def test_what_a_challenge_card_deals_to_its_own_deck_goes_to_a_head():
    game = heroes_turn(hero(hand=[BOLT]), side=[HEAD, BRUTE, rewarding("the Hydra loses 2 life")])
    assert game.cast(BOLT, NAME, BRUTE).damage(BRUTE) == 2


def test_a_heads_reward_goes_to_every_hero_and_its_ability_waits_for_the_hydras_end_step():
    head = designed(
        "At the beginning of the Hydra's end step, each player loses 1 life.\n"
        "Hero's Reward — When Novelty leaves the battlefield, each player gains 5 life.",
        "Elite Creature — Head",
    )
    game = heroes_turn(hero(hand=[BOLT]), hero(), side=[HEAD, head])
    assert game.cast(BOLT, NAME).life() == [25, 25]
    game = hydra_casts(BLANK, side=[head]).next_turn()
    assert game.life() == [17]  # an elite Head also deals 2


@pytest.mark.parametrize(("dead", "life", "heads"), [(2, 18, 3), (3, 20, 6)])
def test_exactly_so_many_return_or_none(dead, life, heads):
    card = designed(
        "Return exactly three Head cards from the Hydra's graveyard to the battlefield."
        " If it can't, each player loses 2 life."
    )
    game = hydra_casts(card, graveyard=[HEAD] * dead)
    assert (game.life(), len(game.board(HYDRA))) == ([life], heads)


def test_digging_for_an_elite_head():
    card = designed(
        "The Hydra reveals cards from the top of its library until it reveals an elite Head card,"
        " then puts that card onto the battlefield tapped and the rest into its graveyard."
    )
    game = hydra_casts(card, library=[HEAD, BRUTE, BLANK])
    assert (game.tapped(HYDRA), sorted(game.graveyard(HYDRA))) == ([BRUTE], [HEAD, NAME])


def test_each_hero_answers_an_offer_alone():
    card = designed(
        "Each player may sacrifice a creature. Each player who does draws two cards."
        " Novelty deals 4 damage to each player who didn't."
    )
    game = hydra_casts(card, hero(BEAR), hero(), answers=[BEAR])
    assert (game.life(), len(game.hand(0)), game.hand(1)) == ([20, 16], 2, [])


def test_each_hero_who_declines_counts_their_own_life():
    card = designed(
        "Each player may sacrifice a creature."
        " Each player who doesn't loses half their life, rounded up."
    )
    assert hydra_casts(card, hero(), hero(life=8)).life() == [10, 4]


def test_a_reward_can_target_a_hero():
    text = "Hero's Reward — When Novelty dies, target player gains 3 life."
    game = heroes_turn(hero(hand=[BOLT]), hero(), side=[HEAD, designed(text, "Creature — Head")])
    assert game.cast(BOLT, NAME, "player_1").life() == [20, 23]


def test_a_hero_who_discards_nothing():
    card = designed(
        "Each player discards a card. Each player who didn't discard a card this way loses 3 life."
    )
    game = hydra_casts(card, hero(hand=[OGRE]), hero())
    assert game.life() == [20, 17]


def test_head_tokens_can_be_attacked_and_give_their_reward():
    card = designed(
        'Create a 0/2 Head creature token with "When this creature dies, each player gains 1 life."'
    )
    game = hydra_casts(card, hero(BEAR)).next_turn().attack((BEAR, "Head"))
    assert (game.life(), game.board(HYDRA)) == ([20 - 4 + 1], [HEAD] * 3)


def test_the_horde_casts_more_cards():
    card = designed("Reveal the top two cards of the Horde's library. The Horde casts those cards.")
    game = horde_casts([card], library=[YOUNGHORN] * 3).resolve()
    assert game.board(HORDE) == [YOUNGHORN] * 2


def test_xenagos_ascended_is_one_creature():
    card = designed(
        "Put a +1/+1 counter on Xenagos Ascended. Each player loses life equal to its power."
    )
    game = god_casts([card], hero(), hero()).resolve()
    assert game.life() == [13, 13]


def test_a_player_who_discards_a_card_that_goes_to_exile_has_still_discarded_it():
    tactics = spell(
        "Each player discards a card. Each player who didn't discard a creature card this way"
        " loses 4 life."
    )
    mad = beast("Madness {9}", name="Mad")
    game = setup(player(hand=[tactics, BOLT], lands="R"), player(hand=[mad]))
    assert game.cast(NAME).life() == [16, 20]


@pytest.mark.parametrize(("others", "stays"), [([THRONG], True), ([], False)])
def test_a_card_can_keep_itself_on_the_battlefield(others, stays):
    text = "As long as another Reveler is on the battlefield, Novelty can't leave the battlefield."
    reveler = designed(text, "Creature — Satyr Reveler")
    game = against_god(hero(hand=["Unsummon"]), side=[reveler, *others]).cast("Unsummon", NAME)
    assert (NAME in game.board(GOD)) == stays


@pytest.mark.parametrize(
    "text",
    [
        "Creatures you control can't be blocked this turn except by two or more creatures.",
        "Creatures you control and Novelty can't be blocked this turn.",
    ],
)
def test_a_rule_about_blocking_reaches_creatures_that_enter_later(text):
    maker = beast(f"{{0}}: {text}")
    hasty = beast("Haste", name="Latecomer")
    game = setup(player(maker, hand=[hasty], lands="R"), player(COURSER))
    game.activate(NAME).cast("Latecomer").attack("Latecomer")
    assert game.life() == [20, 18]
