"""macOS: an agent of the user's own launchd."""

import os
import plistlib
from pathlib import Path

from forumspider_gui.watch import programs
from forumspider_gui.watch.system.entry import EVERY_MINUTES, Command, refused

LABEL = "org.forumspider.watch"
_LAUNCHCTL = "/bin/launchctl"


class Launchd:
    def __init__(self) -> None:
        self.file = Path.home() / "Library" / "LaunchAgents" / f"{LABEL}.plist"
        self._domain = f"gui/{os.getuid()}"

    def is_installed(self) -> bool:
        return self.file.exists()

    def install(self, command: Command) -> None:
        self.remove()  # launchd will not load a label twice
        agent = {
            "Label": LABEL,
            "ProgramArguments": list(command.words),
            "WorkingDirectory": str(command.folder),
            "StartInterval": EVERY_MINUTES * 60,
            "RunAtLoad": True,
            "ProcessType": "Background",
        }
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_bytes(plistlib.dumps(agent))
        self.file.chmod(0o644)  # launchd refuses a file that others may write
        if problem := programs.call([_LAUNCHCTL, "bootstrap", self._domain, str(self.file)]):
            self.file.unlink()
            raise refused("launchd", problem)

    def remove(self) -> None:
        if self.is_installed():
            programs.call([_LAUNCHCTL, "bootout", f"{self._domain}/{LABEL}"])  # fails if not loaded
            self.file.unlink()
