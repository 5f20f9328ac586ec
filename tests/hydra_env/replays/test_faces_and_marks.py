"""What people are shown of faces, loyalty, counters, notes, emblems and face-down cards."""

from dataclasses import replace

import pytest

import hydra_env
from hydra_env.cards import model
from hydra_env.cards.model import Counter
from hydra_env.cards.pool import POOL
from hydra_env.cards.vocabulary import effects as e
from hydra_env.cards.vocabulary import selectors as s
from hydra_env.cards.vocabulary.abilities import activated, loyalty_ability
from hydra_env.cards.vocabulary.casting import extra
from hydra_env.cards.vocabulary.kinds import artifact, creature, emblem, planeswalker, sorcery
from hydra_env.cards.vocabulary.mechanics.face_down import morph
from hydra_env.cards.vocabulary.replacements import as_enters
from hydra_env.cards.vocabulary.statics import no_maximum_hand_size
from hydra_env.replays.annotated_views import annotated_view
from hydra_env.replays.card_texts import CardTexts
from hydra_env.replays.log import lines_between
from hydra_env.replays.recorder import Recorder
from tests.hydra_env.cards.importing import files
from tests.hydra_env.cards.oracle.cards import NAME, beast, spell
from tests.scenario import BEAR, WURM, duel

NAMES = ["You", "Ann"]


def told(game, action, seat=0):
    """The log's lines for all that an action changes."""
    before = game.view(seat)
    after = action(game).view(seat)
    return [line["text"] for line in lines_between(before, after, None, NAMES)]


def question(game):
    return annotated_view(game.unwrapped, game.player, NAMES)["decision"]["question"]


def test_a_planeswalkers_loyalty_and_an_attack_on_it():
    sage = planeswalker("Sage", "0", "Jace", 4, loyalty_ability(-1, e.gain_life(1)))
    game = duel(mine=[BEAR], theirs=[sage])

    assert told(game, lambda game: game.declare_attackers((BEAR, "Sage"))) == [
        f"{BEAR} attacked Sage."
    ]
    assert "Sage lost 2 loyalty counters." in told(
        game, lambda game: game.pass_until("second main")
    )
    assert "Sage (2 loyalty)" in game.render()


def test_a_players_counters_and_emblem():
    crown = e.get_emblem(emblem("Crown", no_maximum_hand_size))
    game = duel(hand=[sorcery("Boon", "0", e.put_counters(2, s.you, Counter.ENERGY), crown)])

    lines = told(game, lambda game: game.cast("Boon"))
    assert {"You got 2 energy counters.", "You got an emblem: Crown."} <= set(lines)
    assert "2 energy" in game.render()
    assert "emblems: Crown" in game.render()


def test_a_chosen_colour():
    game = duel(hand=[artifact("Prism", "0", as_enters(e.choose_quality("colour", s.this)))])

    assert (
        question(game.put_on_stack("Prism").pass_until_asked("quality")) == "Prism: choose a colour"
    )
    assert game.resolve("colour R").permanent("Prism")["notes"] == ["colour: red"]


def test_another_face():
    front = creature("Pup", "0", "Wolf", 1, 1, activated("0", e.transform()))
    game = duel(mine=[replace(front, other_face=POOL[WURM])])

    assert f"Pup transformed into {WURM}." in told(game, lambda game: game.activate("Pup"))


def test_a_question_names_a_cost_that_is_not_just_mana():
    toll = e.pay(s.you, "", e.discard(), then=e.draw())
    game = duel(hand=[sorcery("Toll", "0", toll, extra("tip", "2")), BEAR]).play("cast Toll")

    assert question(game) == "Toll: pay the optional cost: tip {2}?"
    assert question(game.play("no").pass_until_asked("pay")) == "Toll: discard a card?"


def test_only_its_controller_is_shown_what_a_face_down_card_is():
    hide = e.arriving(e.exile(s.affected), model.FACE_DOWN)
    stash = sorcery(
        "Stash", "0", e.choose(s.cards.named(WURM).in_hand), hide, e.remember(s.affected, by=s.you)
    )
    lurker = creature("Lurker", "9", "Beast", 5, 5, *morph("1"))
    game = duel(hand=[stash, lurker, WURM]).cast("Stash").do("cast Lurker with morph")

    for name in ("Lurker", WURM):
        assert name in game.render(0)
        assert name not in f"{game.render(1)}{annotated_view(game.unwrapped, 1, NAMES)}"


def logged(card, *moves):
    """The other seat's log of these moves, after each of which the stack resolves."""
    recorder = Recorder(duel(hand=[card]).unwrapped, ["Ann", "You"])
    for move in moves:
        recorder.play(move)
        while recorder.game.view(0)["stack"]:
            recorder.apply(recorder.game.legal_actions()[0])
    return [line["text"] for step in recorder._steps[1:] for line in step.lines[1]]


CAST, USE = f"cast {NAME}", f"activate {NAME}"


@pytest.mark.parametrize(
    ("card", "moves", "lines"),
    [
        (beast("Dash {R}"), [f"{CAST} with dash"], [f"Ann {CAST} with dash."]),
        (beast("Morph {G}"), [f"{CAST} with morph"], ["Ann cast a card face down."]),
        (
            beast("Morph {G}"),
            [f"{CAST} with morph", "activate Face-down creature"],
            [f"{NAME} was turned face up."],
        ),
        (beast("Foretell {G}"), [USE], ["A hidden card: Foretell — Exile this face down."]),
        (beast("Suspend 2—{G}"), [USE], [f"{NAME} got 2 time counters."]),
        (beast("Cascade"), [CAST], [f"{NAME}: Cascade."]),
        (beast("When you cast this spell, copy it."), [CAST], [f"Ann copied {NAME}."]),
        (spell("You become the monarch."), [CAST], ["Ann became the monarch."]),
        (spell("It becomes night."), [CAST], ["It became night."]),
        (spell("The Ring tempts you."), [CAST], ["The Ring tempted Ann, to level 1."]),
        (spell("Take the initiative."), [CAST], ["Ann entered Undercity."]),
        (spell("Damage can't be prevented this turn."), [CAST], [f"Ann {CAST}."]),
    ],
)
def test_the_log_in_players_words(card, moves, lines):
    log = logged(card, *moves)
    assert [line for line in log if line in lines] == lines
    assert not [line for line in log if "emblem" in line or "counts as" in line]


def test_a_question_says_what_objects_are_chosen_for():
    vehicle = beast("Crew 2", line="Artifact — Vehicle")
    game = duel(mine=[vehicle, BEAR, WURM]).play(USE)
    assert question(game) == f"{NAME}: choose what pays for crew 2"

    piles = (
        "Reveal the top two cards of your library. An opponent separates those cards into two "
        "piles. Put one pile into your hand and the other into your graveyard."
    )
    game = duel(hand=[spell(piles)], library=[BEAR, WURM]).play(CAST, "pass", "pass")
    while game.player == 0:
        game.play(next(iter(game.moves())))
    assert "pick the pile" in question(game.clone().play(f"choose {BEAR}", "pass"))
    texts = [each["text"] for each in game.play("pass").view(0)["decision"]["options"]]
    assert texts == ["The pile of 0 cards.", "The pile of 2 cards."]


def test_triggers_of_one_card_are_told_apart():
    card = beast(
        "When this creature enters, draw a card.\nWhen this creature enters, you gain 1 life."
    )
    game = duel(hand=[card]).put_on_stack(NAME).pass_until_asked("order triggers")
    texts = {each["text"] for each in game.view(0)["decision"]["options"]}
    assert texts == {"Draw a card.", "Gain 1 life."}


def test_an_imported_card_has_its_printed_text_and_its_other_half(tmp_path):
    files.load(tmp_path, files.CARDS)
    game = hydra_env.position("duel", seats=[{"hand": ["Hither", "Tinker's Spark", "Shock"]}, {}])
    texts = CardTexts(game).named(["Hither // Yon", "Yon", "Tinker's Spark", "Shock"])

    assert {name: each["text"].splitlines() for name, each in texts.items()} == {
        "Hither // Yon": [
            "// Hither {R}, Instant",
            "Draw a card.",
            "// Yon {R}, Instant",
            "Draw a card.",
        ],
        "Yon": ["Draw a card.", "// Hither {R}, Instant", "Draw a card."],
        "Tinker's Spark": ["Tinker's Spark deals 2 damage to any target."],
        "Shock": ["This deals 2 damage to any target."],
    }
