"""What a face-down spell or permanent is. All are alike, so that none gives its card away."""

from hydra_env.cards.vocabulary.abilities import ward
from hydra_env.cards.vocabulary.kinds import creature

FACE_DOWN_CREATURE = creature("Face-down creature", "", "", 2, 2)
CLOAKED_CREATURE = creature("Face-down creature with ward", "", "", 2, 2, ward("2"))
