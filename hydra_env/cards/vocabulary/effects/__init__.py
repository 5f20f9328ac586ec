"""What spells and abilities do. Each kind of effect is defined beside its constructor."""

from hydra_env.cards.vocabulary.effects.choices import *  # noqa: F403
from hydra_env.cards.vocabulary.effects.copies import *  # noqa: F403
from hydra_env.cards.vocabulary.effects.flow import *  # noqa: F403
from hydra_env.cards.vocabulary.effects.lasting import *  # noqa: F403
from hydra_env.cards.vocabulary.effects.libraries import *  # noqa: F403
from hydra_env.cards.vocabulary.effects.memory import *  # noqa: F403
from hydra_env.cards.vocabulary.effects.permanents import *  # noqa: F403
from hydra_env.cards.vocabulary.effects.players import *  # noqa: F403
from hydra_env.cards.vocabulary.effects.zones import *  # noqa: F403
