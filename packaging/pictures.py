"""Take the manual's pictures anew, from the self-test: python dev.py pictures"""

import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
NAMES = ("new-crawl", "threads", "live", "shop", "topic", "schedule", "inspector")
WIDTH = 1280
MOST_BYTES = 150_000
FLAT_COLOURS = 48  # kept exactly: the grounds, the lines and the inks
COARSE = 0xF0F0F0  # shades that agree in these bits share one of the other places


def palette(picture: QImage) -> list[int]:
    """Qt's own choice of 256 colours would turn the pale grounds pink and green."""
    pixels = Counter(memoryview(picture.constBits()).cast("I"))
    common = [colour for colour, _ in pixels.most_common()]
    shades: dict[int, int] = {}
    for colour in common[FLAT_COLOURS:]:
        shades.setdefault(colour & COARSE, colour)
    return [*common[:FLAT_COLOURS], *shades.values()][:256]


def shrink(source: Path, target: Path) -> None:
    picture = QImage(str(source)).convertToFormat(QImage.Format.Format_RGB32)
    if picture.width() > WIDTH:  # a dense screen's
        picture = picture.scaledToWidth(WIDTH, Qt.TransformationMode.SmoothTransformation)
    indexed = picture.convertToFormat(QImage.Format.Format_Indexed8, palette(picture))
    if not indexed.save(str(target), quality=0):
        sys.exit(f"{target} could not be written.")


def main() -> int:
    screen = ["xvfb-run", "-a"] if shutil.which("xvfb-run") else []
    self_test = [sys.executable, "-m", "forumspider_gui", "self-test", "--language", "en"]
    with TemporaryDirectory() as scratch:
        if status := subprocess.call([*screen, *self_test, "--screenshots", scratch]):
            return status
        for name in NAMES:
            shrink(Path(scratch, f"{name}.png"), FOLDER / f"{name}.png")
    sizes = {name: (FOLDER / f"{name}.png").stat().st_size for name in NAMES}
    for name, size in sizes.items():
        print(f"{name}.png: {size // 1000} kB", "(too large)" * (size > MOST_BYTES))
    return int(max(sizes.values()) > MOST_BYTES)


if __name__ == "__main__":
    sys.exit(main())
