"""Tell whether a window can open, before Qt finds out by aborting the process."""

import os
import sys

_UNSEEN_PLATFORMS = ("offscreen", "minimal")


def has_display() -> bool:
    """Whether someone would see a window."""
    if platform := _chosen_platform():
        if platform in _UNSEEN_PLATFORMS:
            return False
        if platform != "xcb" and not platform.startswith("wayland"):
            return True  # it draws by other means, such as VNC
    if sys.platform in ("win32", "darwin"):
        return True
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def can_open_window() -> bool:
    """Tests and packaging checks open one that nobody sees."""
    return has_display() or _chosen_platform() in _UNSEEN_PLATFORMS


def _chosen_platform() -> str:
    return os.environ.get("QT_QPA_PLATFORM", "").partition(";")[0].partition(":")[0]
