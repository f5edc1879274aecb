import shutil
import subprocess
import sys

import pytest

from tests.manual.pages import ROOT


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_a_half_made_environment_is_made_afresh(tmp_path):
    """As Debian leaves one when python3-venv is missing: a python, and no pip."""
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"], check=True)
    steps = subprocess.run(["make", "-n", "demo"], cwd=tmp_path, capture_output=True, text=True)
    assert "-m venv --clear .venv" in steps.stdout
