import pytest
from battles import write_duel
from tournaments import commander


@pytest.fixture
def command(monkeypatch, capfd, tmp_path):
    """Runs a command line in a folder that holds `duel.toml`."""
    monkeypatch.chdir(tmp_path)
    write_duel(tmp_path)
    return commander(monkeypatch, capfd)
