"""Where the bundled presets, decks and training settings are."""

from pathlib import Path
from typing import Final

# Found from this file and not by import, since a user's own `configs/` would shadow ours.
CONFIGS: Final = Path(__file__).resolve().parents[2] / "configs"
