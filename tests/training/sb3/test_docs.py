import re

import pytest
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable import evaluation

from hydra_env.core.configs import CONFIGS

PAGE = (CONFIGS.parent / "docs" / "gymnasium.md").read_text(encoding="utf-8")
STOCK, *OTHERS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_stock_maskable_ppo_runs_on_a_smaller_budget(monkeypatch, capsys):
    learn, evaluate = MaskablePPO.learn, evaluation.evaluate_policy
    monkeypatch.setattr(MaskablePPO, "learn", lambda model, _: learn(model, 1))
    monkeypatch.setattr(evaluation, "evaluate_policy", lambda *a, **k: evaluate(*a[:2], 4, **k))
    names = {}

    exec(STOCK, names)

    assert len(STOCK.splitlines()) <= 10
    assert "mean return" in capsys.readouterr().out
    # Unmasked, nearly every first move would forfeit.
    assert min(episode["l"] for episode in names["model"].ep_info_buffer) > 5


@pytest.mark.parametrize("example", OTHERS, ids=["one", "vector"])
def test_the_other_examples_run(example, capsys):
    exec(example, {})

    assert capsys.readouterr().out
