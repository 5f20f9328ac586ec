"""The translator passes what is right, fails what is wrong, and skips what it cannot read."""

import json

import pytest

from tests.outside.xmage import main

_JAVA = """
public class BoltTest extends CardTestPlayerBase {
    private static final String bolt = "Lightning " + "Bolt";

    private void arm(int copies) {
        for (int i = 0; i < copies; i++) {
            addCard(Zone.HAND, playerA, bolt);  // one at a time
            addCard(Zone.BATTLEFIELD, playerA, "Mountain");
        }
    }

    @Test
    public void test() {
        arm(2);
        addCard(Zone.BATTLEFIELD, playerA, "Craw Wurm");
        addCard(Zone.BATTLEFIELD, playerB, "Runeclaw Bear", 2);
        %s
        setStopAt(1, PhaseStep.END_TURN);
        execute();
        %s
    }
}
"""
_BOLT = "castSpell(1, PhaseStep.PRECOMBAT_MAIN, playerA, bolt, %s);"
_COMBAT = 'attack(1, playerA, "Craw Wurm"); block(1, playerB, "Runeclaw Bear", "Craw Wurm");'
_LIFE = 'checkLife("now", 1, PhaseStep.PRECOMBAT_MAIN, playerA, %d);'
_WAIT = "waitStackResolved(1, PhaseStep.PRECOMBAT_MAIN);"


@pytest.mark.parametrize(
    ("commands", "asserts", "outcome"),
    [
        (_BOLT % "playerB" * 2, "assertLife(playerB, 20 - 2 * 3);", "passed"),
        (_BOLT % "playerB" * 2, "assertLife(playerB, 20 - 3);", "failed"),
        (_BOLT % "playerB" * 3, "assertLife(playerB, 14);", "failed"),
        (_BOLT % '"Runeclaw Bear"', 'assertGraveyardCount(playerB, "Runeclaw Bear", 1);', "passed"),
        (_BOLT % '"Mountain"', "assertLife(playerB, 20);", "failed"),
        (_BOLT % "playerA" + _LIFE % 20 + _WAIT + _LIFE % 17, "", "passed"),
        (_BOLT % "playerA" + _LIFE % 17, "", "failed"),
        (_COMBAT, 'assertDamageReceived(playerA, "Craw Wurm", 2);', "passed"),
        (_COMBAT, "assertLife(playerB, 14);", "failed"),
        ("", "assertRingTempts(playerA);", "skipped"),
        ("playerA.shuffle();", "assertLife(playerB, 20);", "skipped"),
        ('addCard(Zone.HAND, playerA, "No Such Card");', "assertLife(playerB, 20);", "skipped"),
    ],
)
def test_the_last_line_counts_the_verdicts(tmp_path, capsys, commands, asserts, outcome):
    (tmp_path / "BoltTest.java").write_text(_JAVA % (commands, asserts))
    main([str(tmp_path)])
    counts = json.loads(capsys.readouterr().out.splitlines()[-1])
    verdicts = {name: counts[name] for name in ("passed", "failed", "skipped")}
    assert verdicts == {"passed": 0, "failed": 0, "skipped": 0} | {outcome: 1}
