"""PyInstaller's recipe: one windowed program in a folder. `freeze.py` runs it."""

import re
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from PySide6.QtGui import QImageReader

HERE = Path(SPECPATH)
ROOT = HERE.parent
NAME = "ForumSpider"

# Whole folders of Qt's plugins, or single ones. Input methods are how Chinese is typed. The
# virtual keyboard is left out because it is GPL.
WANTED_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|cocoa|xcb|wayland|offscreen)\b"
    r"|platforminputcontexts/lib(compose|ibus)|platformthemes/libqxdgdesktopportal"
    r"|imageformats/(lib)?qsvg|iconengines/|styles/|wayland-(shell|decoration)"
    r"|xcbglintegrations/|wayland-graphics-integration-client/"  # for the inspector's browser
)
# Of jieba only the dictionary and the word splitter are used, not its 34 MB of other models.
# The browser does not start without a language of its own, and has no use for its developer tools.
UNWANTED_DATA = re.compile(
    r"jieba/(analyse|lac_small|posseg)/|PySide6/.*qtwebengine_devtools"
    r"|PySide6/(Qt/)?translations/(?!qtwebengine_locales/(en-US|zh-CN))"
)


def posix(entry):
    return Path(entry[0]).as_posix()


def is_plugin(entry):
    return posix(entry).startswith("PySide6/") and "/plugins/" in posix(entry)


def without_unused_libraries(binaries, datas):
    """Drop the unwanted plugins, and the libraries that only they had brought along."""
    unwanted = [e for e in binaries if is_plugin(e) and not WANTED_PLUGINS.search(posix(e))]
    libraries = {Path(e[0]).name: e for e in binaries if e[2] == "BINARY" and not is_plugin(e)}

    def needed_by(entries):
        found, waiting = set(), list(entries)
        while waiting:
            for name, _ in get_imports(waiting.pop()[1]):
                name = Path(name).name
                if name in libraries and name not in found:
                    found.add(name)
                    waiting.append(libraries[name])
        return found

    suspects = needed_by(unwanted)
    others = [
        e
        for e in binaries
        if e not in unwanted and e[2] != "SYMLINK" and Path(e[0]).name not in suspects
    ]
    gone = (suspects - needed_by(others)) | {Path(e[0]).name for e in unwanted}
    # The data hold links to libraries, which would dangle.
    return [[e for e in entries if Path(e[0]).name not in gone] for entries in (binaries, datas)]


def icon():
    """Windows wants an .ico and macOS an .icns. Qt writes both from the one drawing."""
    suffix = {"win32": "ico", "darwin": "icns"}.get(sys.platform)
    if suffix is None:
        return None
    path = Path(workpath, f"forumspider.{suffix}")
    if not QImageReader(str(ROOT / "resources/icons/forumspider.svg")).read().save(str(path)):
        sys.exit(f"Qt could not write {path}.")
    return str(path)


analysis = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(ROOT)],
    # dateparser's and jieba's data come through the hooks that are installed with PyInstaller.
    datas=[
        (str(ROOT / "resources"), "forumspider_gui/resources"),
        (str(ROOT / "LICENSE"), "."),
        *collect_data_files("publicsuffixlist"),
        *collect_data_files("opencc", includes=["**/t2s.json", "**/TS*", "**/CJK*"]),
        # apprise finds its plugins by listing their folder.
        *collect_data_files("apprise", include_py_files=True),
    ],
    hiddenimports=["_cffi_backend", *collect_submodules("apprise")],  # ada-url loads cffi from C
    excludes=[
        # The browser needs their libraries, but not the QML modules that these would bring.
        "PySide6.QtQml",
        "PySide6.QtQuick",
        "PySide6.QtQuickWidgets",
        "jieba.analyse",
        "jieba.lac_small",
        "jieba.posseg",
        # Optional imports of our libraries, which a developer's environment happens to satisfy.
        "bs4",
        "hypothesis",
        "mypy",
        "pkg_resources",
        "pytest",
        "scipy",
        "setuptools",
        "tkinter",
    ],
)
binaries, datas = without_unused_libraries(analysis.binaries, analysis.datas)
datas = [entry for entry in datas if not UNWANTED_DATA.match(posix(entry))]

# A folder and no UPX, because antivirus programs quarantine packed and self-extracting files.
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    upx=False,
    icon=icon(),
)
folder = COLLECT(program, binaries, datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{NAME}.app", icon=icon())
