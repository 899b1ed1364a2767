import json
import pathlib
import subprocess

import pytest

ROOT = pathlib.Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the mods of whoever runs it."""
    monkeypatch.setenv("EMBERDEEP_HOME", str(tmp_path / "home"))


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def run_game():
    """Runs the game's own binary, and gives what it prints."""
    def run(*arguments, requests=()):
        return subprocess.run(
            [ROOT / "build/release/emberdeep", *arguments],
            input="".join(json.dumps(each) + "\n" for each in requests),
            check=True, capture_output=True, text=True).stdout
    return run


@pytest.fixture
def drawn(tmp_path):
    """Writes a scenario, and gives its path."""
    def write(text, name="floor.toml"):
        (tmp_path / name).write_text(text)
        return tmp_path / name
    return write
