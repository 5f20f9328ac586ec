import copy

from hypothesis import given, settings
from hypothesis import strategies as st

from hydra_env.replays.patches import apply_patch, make_patch

VALUES = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from(["a", "b"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text("a/~01", max_size=2), inner)
    ),
    max_leaves=12,
)


@given(VALUES, VALUES)
@settings(derandomize=True, database=None, deadline=None, max_examples=300)
def test_a_patch_leads_from_one_value_to_the_other_and_changes_neither(before, after):
    kept = copy.deepcopy(before)

    assert apply_patch(before, list(make_patch(before, after))) == after
    assert before == kept


def test_what_a_patch_leaves_alone_is_shared_and_not_copied():
    before = {"hand": ["a"], "graveyard": ["b"]}

    after = apply_patch(before, [{"op": "add", "path": "/hand/1", "value": "c"}])

    assert (before["hand"], after["hand"]) == (["a"], ["a", "c"])
    assert after["graveyard"] is before["graveyard"]


def test_a_card_that_leaves_a_list_is_one_operation():
    assert list(make_patch({"hand": ["a", "b", "c"]}, {"hand": ["a", "c"]})) == [
        {"op": "remove", "path": "/hand/1"}
    ]
