"""Programs written against a release keep working, so `surface.txt` only ever grows.

A line may gain an optional argument, after those that it has. No other change is allowed.
"""

from tests.stored.surface import RECORD, surface


def test_the_public_surface_is_as_recorded():
    recorded, now = set(RECORD.read_text(encoding="utf-8").splitlines()), set(surface())

    assert sorted(recorded - now) == [], "programs rely on these"
    assert sorted(now - recorded) == [], "if meant, run `python -m tests.stored.surface`"
