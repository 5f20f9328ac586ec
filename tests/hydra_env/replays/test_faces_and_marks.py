"""What people are shown of faces, loyalty, counters, notes, emblems and face-down cards."""

from dataclasses import replace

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
from hydra_env.replays.log import lines_between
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

    assert f"Pup became {WURM}." in told(game, lambda game: game.activate("Pup"))


def test_a_question_names_a_cost_that_is_not_just_mana():
    toll = e.pay(s.you, "", e.discard(), then=e.draw())
    game = duel(hand=[sorcery("Toll", "0", toll, extra("tip", "2")), BEAR]).play("cast Toll")

    assert question(game) == "Toll: pay the optional cost: tip {2}?"
    assert question(game.play("no").pass_until_asked("pay")) == "Toll: pay (discard a card)?"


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
