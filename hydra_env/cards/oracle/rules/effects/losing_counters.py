"""Players who lose their counters."""

from hydra_env.cards.model import HUGE, Counter, Effect, Selector
from hydra_env.cards.oracle.rules.effects.players import add_player_action
from hydra_env.cards.vocabulary import effects as e


def _lose_all(kind: str, who: Selector) -> Effect:
    return e.put_counters(-HUGE, who, Counter.EACH if kind == Counter.ANY else kind)


add_player_action("lose all <any counter>", _lose_all)
