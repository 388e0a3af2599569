from functools import cache

import pytest
from support import run


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds one part of a design, once, and gives the folder."""

    @cache
    def build(design, part, *options):
        out = tmp_path_factory.mktemp("readback")
        result = run("build", design, "--only", part, "--format", "pdf", "--lang", "en", "--out", out, *options)
        assert result.exit_code == 0, result.output
        return next(path for path in out.iterdir() if path.is_dir() and not path.name.startswith("."))

    return build
