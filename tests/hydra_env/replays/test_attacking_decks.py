"""What people are shown of games against the Horde and Xenagos."""

from functools import partial

import pytest

import hydra_env
from hydra_env.replays.annotated_views import annotated_view
from tests.scenario import BEAR, WURM, challenge
from tests.scenario.challenge import (
    BLANK,
    CENTAURS,
    REAVER,
    THRONG,
    XENAGOS,
    YOUNGHORN,
    hero,
)

# As at the table, nobody is asked who can only pass.
against_horde = partial(challenge.against_horde, ask="useful")
against_god = partial(challenge.against_god, ask="useful")
horde_casts = partial(challenge.horde_casts, ask="useful")
god_casts = partial(challenge.god_casts, ask="useful")

MIXED = [YOUNGHORN, REAVER, BLANK, "Consuming Rage", "Unquenchable Fury", YOUNGHORN]


def holding(*permanents):
    """A hero with something to play, so that the game stops."""
    return hero(*permanents, hand=["Plains"])


def asked(game):
    decision = annotated_view(game.unwrapped, game.player, ["You", "Ann"])["decision"]
    return decision["question"], [each["label"] for each in decision["options"]]


def test_the_set_up_turns_count_down():
    game, left = hydra_env.new_game("challenge-horde", seed=1, ask="always"), {}
    while game.turn < 5:
        left[game.turn] = game.view(0)["challenge"]["setup_turns"]
        if game.turn == 2:
            assert "\nhorde: library 60 (its life), 1 more set-up turn\n" in game.render(0)
        game.apply(game.moves().get("no", game.legal_actions()[0]))

    assert left == {0: 3, 1: 2, 2: 1, 3: 0, 4: 0}


@pytest.mark.parametrize(
    ("attacker", "milled"), [(BEAR, f"{YOUNGHORN} and {REAVER}"), (WURM, "6 cards")]
)
def test_damage_to_the_horde_is_told_as_milling(told, attacker, milled):
    game = against_horde(holding(attacker), library=[*MIXED, BLANK], step="combat")

    assert told(game.unwrapped, f"attack {attacker}") == [
        f"{attacker} attacked the Horde.",
        f"The Horde milled {milled}, and had {5 if attacker == BEAR else 1} left.",
    ]


def test_a_milled_card_is_told_even_if_its_like_milled_it(told):
    library = ["Massacre Totem", BLANK, "Massacre Totem", *[BLANK] * 20]
    game = against_horde(holding(BEAR), library=library, step="combat")

    lines = told(game.unwrapped, f"attack {BEAR}")

    assert f"The Horde milled Massacre Totem and 6 × {BLANK}, and had 14 left." in lines


def test_the_hordes_attack_is_told_once_for_the_team(told):
    game = horde_casts([YOUNGHORN, REAVER, "Touch of the Horned God"], holding(), hero())
    question = "Choose for the Horde: the hero whom all its creatures attack"
    assert asked(game) == (question, ["Attack you", "Attack Ann"])
    assert "player_1: 20 shared life" in game.render()

    assert told(game.unwrapped, "choose player_1")[:4] == [
        f"{YOUNGHORN} attacked Ann.",
        f"{REAVER} attacked Ann.",
        "Touch of the Horned God: That Minotaur gains deathtouch until end of turn.",
        "The heroes lost 4 life, to 16.",
    ]


@pytest.mark.parametrize(
    ("card", "shown"),
    [
        ("Intervention of Keranos", "delayed: Intervention of Keranos at combat (This deals 3"),
        ("Consuming Rage", "delayed: Consuming Rage this turn (Whenever a Minotaur attacks"),
        ("Unquenchable Fury", "emblems: Each Minotaur has menace\n"),
    ],
)
def test_a_resolved_sorcery_shows_while_it_matters(card, shown):
    game = horde_casts([card], ask="always").resolve()

    assert shown in game.render()
    assert shown not in game.end_turn().render()


@pytest.mark.parametrize(
    ("card", "moves", "need"),
    [
        ("Descend on the Prey", [], "A block must be made"),
        ("Unquenchable Fury", [f"block {BEAR}"], f"{YOUNGHORN}: it needs another blocker"),
    ],
)
def test_a_block_that_must_be_made_may_be_left_to_a_teammate(card, moves, need):
    game = horde_casts([card, YOUNGHORN], hero(BEAR, WURM), hero(BEAR, WURM))
    question, labels = asked(game.play("choose player_0", *moves))

    assert question == f"{need}: choose a blocker, or pass to leave that to a teammate"
    assert labels[0] == "Leave it to a teammate"
    assert asked(game.play("pass")) == (
        f"{need}: choose a blocker",
        [f"Block {BEAR}", f"Block {WURM}"],
    )


def test_an_attacker_that_a_teammate_has_blocked_is_told_from_its_like():
    game = horde_casts([YOUNGHORN] * 2, hero(BEAR), hero(WURM))
    game.play("choose player_0", f"block {BEAR}", f"block {WURM}")

    assert f"choose {YOUNGHORN} (Blocked by {BEAR}.) | choose {YOUNGHORN} #2" in game.render()


def test_a_revelers_damage_is_divided_point_by_point():
    game = against_god(hero(BEAR, WURM), side=[CENTAURS], step="combat")
    for attacker in (BEAR, WURM):
        game.play(f"attack {attacker}", f"choose {CENTAURS}")
    game.play(f"choose {WURM}")

    assert asked(game)[0].endswith("takes its next point of damage (3 to go), for Xenagos")
    assert f"choose {BEAR} | choose {WURM} (1 point so far.)" in game.render()


def test_a_sacrifice_says_what_it_spares_the_hero():
    question, labels = asked(god_casts(["Impulsive Destruction"], hero("Glorious Anthem")))

    assert "3 damage" in question
    assert labels == ["Don’t sacrifice", "Sacrifice Glorious Anthem"]


def test_xenagos_cannot_leave_until_the_last_reveler_has(told):
    game = against_god(hero(hand=["Lightning Bolt", "Plains"]))
    assert f"{XENAGOS} 6/5 (can't leave the battlefield)" in game.render()
    assert "Target Xenagos" in asked(game.clone().play("cast Lightning Bolt"))[1]

    lines = told(game.unwrapped, "cast Lightning Bolt", f"target {THRONG}")

    assert f"Nothing kept {XENAGOS} from leaving the battlefield any longer." in lines
    assert "can't leave" not in game.render()
