import pytest


@pytest.fixture(autouse=True)
def printers(tmp_path, monkeypatch):
    """The folder of profiles, away from the real one."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return tmp_path / "config" / "printkit" / "printers"
