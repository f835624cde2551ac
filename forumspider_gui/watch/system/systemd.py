"""Linux: a timer and a service of the user's own systemd."""

import json
import os
from pathlib import Path

from forumspider_gui.watch import programs
from forumspider_gui.watch.system.entry import DESCRIPTION, EVERY_MINUTES, Command, refused

TIMER, SERVICE = "forumspider-watch.timer", "forumspider-watch.service"

_TIMER = f"""\
[Unit]
Description={DESCRIPTION}

[Timer]
OnCalendar=*:0/{EVERY_MINUTES}
AccuracySec=10s

[Install]
WantedBy=timers.target
"""
# systemd refuses a program whose path has a quote in it, so sh starts ours. The words are sh's
# arguments and never its script. The colon turns systemd's own reading of $ off.
_SERVICE = """\
[Unit]
Description={description}

[Service]
Type=oneshot
Nice=10
WorkingDirectory={folder}
ExecStart=:/bin/sh -c 'exec "$@"' sh {words}
"""


class Systemd:
    def __init__(self) -> None:
        config = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
        self.folder = Path(config, "systemd", "user")
        self._link = self.folder / "timers.target.wants" / TIMER

    def is_installed(self) -> bool:
        return self._link.exists()

    def install(self, command: Command) -> None:
        # JSON's quoting is a part of systemd's, but a percent sign is special even in quotes.
        words = " ".join(json.dumps(word, ensure_ascii=False) for word in command.words)
        service = _SERVICE.format(description=DESCRIPTION, folder=command.folder, words=words)
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / SERVICE).write_text(service.replace("%", "%%"), "utf-8")
        (self.folder / TIMER).write_text(_TIMER, "utf-8")
        if problem := _systemctl("daemon-reload") or _systemctl("enable", "--now", TIMER):
            self.remove()
            raise refused("systemd", problem)

    def remove(self) -> None:
        files = self._link, self.folder / TIMER, self.folder / SERVICE
        if not any(map(os.path.lexists, files)):
            return
        # These fail where the user's systemd is not running, and then the files are all there is.
        _systemctl("disable", "--now", TIMER)
        _systemctl("stop", "--no-block", SERVICE)
        for file in files:
            file.unlink(missing_ok=True)
        _systemctl("daemon-reload")


def _systemctl(*words: str) -> str | None:
    return programs.call(["systemctl", "--user", *words])
