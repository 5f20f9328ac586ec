"""Short files with one accent are where an encoding is hardest to tell."""

import pytest

from hydra_env.core.files import read_text

NAMES = ["Dandân", "Barad-dûr", "Sauté", "Île", "Éomer", "Æther", "Man-o’-War", "Montaña"]
FORMS = ["1 {}\n", "4× {}", "10 {}", 'name = "{}"\n', "4 Shock\n" * 30_000 + "1 {}"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_text_reads_back(tmp_path, encoding):
    path = tmp_path / "list"
    for text in (form.format(name) for name in NAMES for form in FORMS):
        path.write_bytes(text.encode(encoding))
        assert read_text(path, 1_000_000, ValueError) == text


def test_a_control_character_leaves_it_text(tmp_path):
    (tmp_path / "list").write_bytes(b"4 Shock\n#\x1a")
    assert read_text(tmp_path / "list", 1000, ValueError) == "4 Shock\n#\x1a"


@pytest.mark.parametrize("data", [bytes(range(256)), b"4 Shock\n" * 99 + b"\0", b"1 Fog\x81\x8d"])
def test_other_bytes_are_no_text(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(ValueError, match="is not a text file"):
        read_text(tmp_path / "list", 1000, ValueError)
