"""Start Qt and open the window."""

import signal
from pathlib import Path

from PySide6.QtWidgets import QApplication

from forumspider_gui.about import NAME, VERSION, data_folder
from forumspider_gui.ui.faults import faults_reported
from forumspider_gui.ui.kit import theme
from forumspider_gui.ui.library import Library
from forumspider_gui.ui.window import Window


def open_window(project: Path | None = None, *, demo: bool = False) -> int:
    """Return the exit status once the user has closed the window."""
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else QApplication([NAME])
    app.setApplicationName(NAME)
    app.setApplicationVersion(VERSION)
    app.setWindowIcon(theme.program_icon())
    theme.follow_system(app)
    # Python's handler cannot run inside Qt's loop. The engines end when their pipes close.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    window = Window(Library(data_folder()))
    with faults_reported(window, data_folder() / "forumspider.log"):
        window.show()
        if project:
            window.open_file(project)
        elif demo:
            window.offer_sample()
        return app.exec()
