import gc
import re
import signal
import sys
import types
from functools import lru_cache

import pytest
from hypothesis import HealthCheck, settings
from served import APP
from support import ROOT

from printkit.games.ziffer.starter import cards
from printkit.kinds import KINDS, KindEntry
from printkit.rules.simulation import propose_prices

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# A run that was started in the background ignores Ctrl-C, and would hand that on to the commands that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_itemcollected(item):
    """One worker runs all of a folder, so what its tests share is made once: a build, a browser, a scale of prices."""
    item.add_marker(pytest.mark.xdist_group(item.path.parent.name))


def pytest_runtest_logfinish():
    """The command makes the collector lazy, and a `run`'s traceback holds its test's pixels in a cycle."""
    gc.collect(1)


def pytest_collection_modifyitems(items):
    """With an app, just the tests that try it: its own, and those that visit the studio in a browser."""
    if APP:
        # A kind that a test enters exists only in this process.
        visiting = [item for item in items if "visit" in item.fixturenames and "tokens_kind" not in item.fixturenames]
        items[:] = [item for item in items if item.path.parent.name == "app"] + visiting
    else:
        items[:] = [item for item in items if item.path.parent.name != "app"]


@pytest.fixture(autouse=True, scope="session")
def _english_machine(tmp_path_factory):
    """No test depends on the language, the printer profiles or the picture cache of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LANGUAGE", raising=False)
        patch.setenv("LC_ALL", "C.UTF-8")
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("configuration")))
        patch.setenv("PRINTKIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def tokens_kind(monkeypatch):
    """The module that the architecture page shows, entered as it says."""
    module = types.ModuleType("printkit.kinds.tokens")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(KINDS, "tokens", KindEntry("printkit.kinds.tokens:TOKENS"))
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], module.__dict__)
    return module


@pytest.fixture
def few_games(monkeypatch):
    """For tests that need prices to be proposed, but not to be fair."""
    monkeypatch.setattr("printkit.rules.simulation.proposing.DRAFTS", 1)
    monkeypatch.setattr("printkit.rules.simulation.proposing._worst_miss", lambda *given: 0)
    # Or the last of these prices would be remembered for another test.
    monkeypatch.setattr(cards, "_proposed", lru_cache(maxsize=1)(propose_prices))
