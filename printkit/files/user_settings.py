"""Where printkit keeps what belongs to the user and not to a design."""

import os
from pathlib import Path


def settings_folder() -> Path:
    from platformdirs import user_config_path

    chosen = os.environ.get("XDG_CONFIG_HOME", "").strip()
    return Path(chosen) / "printkit" if chosen else user_config_path("printkit", appauthor=False)
