"""The sign-in dialog with no main window behind it, for the command line."""

import signal

from PySide6.QtWidgets import QApplication

from forumspider_gui.about import NAME
from forumspider_gui.ui.kit import theme
from forumspider_gui.ui.signin.dialog import SignInDialog


def sign_in_alone(url: str) -> bool:
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else QApplication([NAME])
    app.setWindowIcon(theme.program_icon())
    theme.follow_system(app)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler cannot run inside Qt's loop
    return bool(SignInDialog(url, None).exec())
