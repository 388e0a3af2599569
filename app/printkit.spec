"""The PyInstaller recipe for all three systems. It freezes the printkit that is installed, with its designs."""

import sys
from fnmatch import fnmatch
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.datastruct import Tree
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from printkit import __version__
from printkit.scene.hyphens import DICTIONARIES

HERE, WORK = Path(CONF["specpath"]), Path(CONF["workpath"])
sys.path.insert(0, str(HERE))

from icons import write_icon  # noqa: E402
from licences import write_licences  # noqa: E402

# What our libraries import only for work that we never ask of them. readline and gdbm are GPL too.
UNUSED_MODULES = [
    *("readline", "dbm", "curses", "sqlite3", "pydoc", "doctest", "pdb", "setuptools", "pkg_resources"),
    *("pygments", "numpy.f2py", "numpy.testing", "PIL.ImageTk"),
]
UNUSED_FILES = [
    "cv2/opencv_videoio_ffmpeg*",
    "cv2/data/*",
    "reportlab/fonts/*",  # one of them is GPL
    "pyphen/dictionaries/*",  # and so are some of these
    *("lxml/isoschematron/*", "lxml/html/*", "lxml/objectify*"),
    "_tcl_data/tzdata/*",
    # Every Linux has its own, which suit its other libraries.
    *("libstdc++.so*", "libgcc_s.so*", "libX11.so*", "libxcb.so*", "libXau.so*", "libXdmcp.so*"),
    *("libbsd.so*", "libmd.so*"),  # which only those need
]
USED_FILES = [
    *(f"pyphen/dictionaries/hyph_{name}.dic" for name in DICTIONARIES.values()),
    "pyphen/dictionaries/README_hyph_de.txt",
    "pyphen/dictionaries/README_hyph_en_GB.txt",
]


def used(files):
    def is_among(name, patterns):
        return any(fnmatch(Path(name).as_posix(), pattern) for pattern in patterns)

    return [file for file in files if is_among(file[0], USED_FILES) or not is_among(file[0], UNUSED_FILES)]


found = Analysis(
    [str(HERE / "start.py")],
    # Commands, kinds, motifs and the font are loaded by name.
    hiddenimports=[*collect_submodules("printkit"), "fontpkg_alegreya_sans"],
    datas=[*collect_data_files("printkit"), *collect_data_files("fontpkg_alegreya_sans")],
    excludes=UNUSED_MODULES,
    # As files, the modules are there once and not in each program, and pack far smaller.
    noarchive=True,
)
binaries, data = used(found.binaries), used(found.datas)
bundled = (*found.graph.make_pure_toc(), *found.scripts, *binaries, *data)
sources = [source for _, source, kind in bundled if source and kind != "SYMLINK"]
write_licences(map(Path, sources), WORK / "licences")

icon = write_icon(WORK)
modules = PYZ(found.pure)
# macOS starts the first of them.
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("printkit-studio", False), ("printkit", True))
]
folder = COLLECT(*programs, binaries, data, name="printkit")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        Tree(str(WORK / "licences"), prefix="licences"),
        name="printkit.app",
        icon=icon,
        version=__version__,
        bundle_identifier="printkit.studio",
        info_plist={
            "CFBundleExecutable": "printkit-studio",
            "LSBackgroundOnly": False,
            "LSUIElement": True,  # its only window is the browser's
            "LSMinimumSystemVersion": "15.0",  # as OpenCV's wheel
        },
    )
