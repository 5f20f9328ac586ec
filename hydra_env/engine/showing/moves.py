# Not compiled
"""The text of each move."""

from hydra_env.cards import terms
from hydra_env.core import actions, questions
from hydra_env.core.text import numbered_moves
from hydra_env.engine.state import decisions
from hydra_env.engine.state.game_state import State
from hydra_env.engine.state.knowledge import knows
from hydra_env.engine.state.objects import GameObject, Play
from hydra_env.engine.state.relations import zone_of

_ANSWERS = {
    actions.PASS: "pass",
    actions.YES: "yes",
    actions.NO: "no",
    actions.MORE: "more",
    actions.DOUBLE: "double",
    actions.PEEK_ALL: "peek all",
    actions.PAY_TO_SEARCH: "pay to search",
    actions.RELEASE_EDGE: "release edge",
}
_LOOKS = {questions.DRAW: "expose", questions.PICK: "peek"}
_WORDED = {
    "call": ("call", actions.CALLS),
    "rainbow": ("rainbow", actions.RAINBOWS),
    "colour": ("colour", list(terms.MANA_LETTERS)),
    "expose_with": ("expose-with", list(terms.MANA_LETTERS)),
    "recolour": ("recolour", list(terms.MANA_LETTERS)),
}
_VERBS = {
    questions.TARGET: "target",
    questions.NEW_TARGET: "target",
    questions.AID: "use",
    questions.ATTACK: "attack",
    questions.BLOCK: "block",
}
_MAY_ACTIVATE = (questions.PRIORITY, questions.PAY, questions.DRAW, questions.CAST_NOW, questions.X)


def moves(state: State) -> dict[str, int]:
    """The legal actions by their text."""
    return numbered_moves((_words(state, action), action) for action in decisions.legal(state))


def name_of(thing: GameObject) -> str:
    """A card's or a player's name."""
    return thing.card.name or actions.seat_name(thing.owner)


def is_named_to(viewer: int | None, thing: GameObject) -> bool:
    """Whether a viewer may be told an object's name: any but that of a card face down in exile."""
    return viewer is None or thing.zone != terms.EXILE or knows(viewer, thing)


def _as_played(state: State, play: Play) -> str:
    """The name of its face, or the card's with the way: "Stomp", "Mulldrifter with evoke"."""
    is_renamed = play.card.name != play.real.card.name and not play.card.name.startswith(
        "Face-down"
    )
    name = play.card.name if is_renamed else play.real.card.name
    is_named = play.way_index and not is_renamed and not play.name.startswith("after ")
    way = f" with {play.name}" if is_named else ""
    is_usual = zone_of(state, play) in (terms.HAND, terms.COMMAND)
    is_free = not play.price.value and play.card.cost.value and not play.steps and not way
    zone = "" if is_usual else f" from {terms.ZONE_NAMES[play.zone]}"
    return f"{name}{way}{zone}{' for free' if is_free else ''}"


def _words(state: State, action: int) -> str:
    thing = decisions.object_of(state, action)
    if thing is not None:
        name = name_of(thing) if is_named_to(state.asked, thing) else "a face-down card"
        return (
            f"{_verb(state, thing)} {_as_played(state, thing) if isinstance(thing, Play) else name}"
        )
    if action in _ANSWERS:
        return _ANSWERS[action]
    if action >= actions.NUMBER:
        number = state.page * actions.NUMBERS + action - actions.NUMBER
        if state.question in (questions.MODE, questions.OPTION, questions.MANA):
            return f"mode {number + 1}"
        word = state.tasks[-1].explain(state, number)
        return f"choose {word}" if word and not word.isdigit() else f"number {number}"
    if action in actions.BLOCKS["take"]:
        verb = "pick" if state.question == questions.PICK else "draw"
        return f"{verb} {actions.LIBRARIES[action - actions.TAKE]}"
    if action in actions.BLOCKS["look"]:
        return f"{_LOOKS.get(state.question, 'choose')} {actions.LIBRARIES[action - actions.LOOK]}"
    for block, (verb, words) in _WORDED.items():
        if action in actions.BLOCKS[block]:
            return f"{verb} {words[action - actions.BLOCKS[block].start]}"
    if action in actions.BLOCKS["mode"]:
        return f"mode {action - actions.MODE + 1}"
    return "".join(add_on.move_text(action) for add_on in state.add_ons)


def _verb(state: State, thing: GameObject) -> str:
    if state.question not in _MAY_ACTIVATE:
        return _VERBS.get(state.question, "choose")
    if thing.zone == terms.BATTLEFIELD or thing.types & terms.ABILITY:
        return "activate"
    return "play" if thing.types & terms.LAND else "cast"
