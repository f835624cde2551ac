"""A notice by the system's own means. The text is always data, never part of a script."""

import json
import sys

from forumspider_gui.about import NAME
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.watch import programs

_APPLESCRIPT = (
    "on run argv",
    "display notification (item 3 of argv) with title (item 1 of argv) subtitle (item 2 of argv)",
    "end run",
)
# Windows shows notices only from programs that it knows, and it always knows PowerShell.
_POWERSHELL_ID = r"{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe"
_POWERSHELL = "; ".join(
    (
        "$ErrorActionPreference = 'Stop'",
        "$toasts = [Windows.UI.Notifications.ToastNotificationManager,"
        " Windows.UI.Notifications, ContentType = WindowsRuntime]",
        "$xml = $toasts::GetTemplateContent('ToastText02')",
        "$lines = $xml.GetElementsByTagName('text')",
        "$lines.Item(0).InnerText = $env:FORUMSPIDER_TITLE",
        "$lines.Item(1).InnerText = $env:FORUMSPIDER_TEXT",
        "$toast = [Windows.UI.Notifications.ToastNotification]::new($xml)",
        f"$toasts::CreateToastNotifier('{_POWERSHELL_ID}').Show($toast)",
    )
)


def show(title: str, text: str, platform: str = sys.platform) -> None:
    if platform == "win32":
        powershell = programs.of_windows("WindowsPowerShell", "v1.0", "powershell.exe")
        problem = programs.call(
            [powershell, "-NoProfile", "-NonInteractive", "-Command", _POWERSHELL],
            {"FORUMSPIDER_TITLE": title, "FORUMSPIDER_TEXT": text},
        )
    elif platform == "darwin":
        script = [word for line in _APPLESCRIPT for word in ("-e", line)]
        # Our name comes first, so that a title that starts with a dash is no option.
        problem = programs.call(["/usr/bin/osascript", *script, NAME, title, text])
    else:
        problem = _notify_send(title, text) and _gdbus(title, text)
    if problem:
        raise ForumSpiderError(f"The notice could not be shown on the desktop ({problem}).")


def _notify_send(title: str, text: str) -> str | None:
    literal = text.replace("\\", "\\\\")  # it reads escapes in the text
    return programs.call(["notify-send", f"--app-name={NAME}", "--", title, literal])


def _gdbus(title: str, text: str) -> str | None:
    service = "org.freedesktop.Notifications"
    target = ["--dest", service, "--object-path", "/" + service.replace(".", "/")]
    # These are read as GVariant text, whose strings are quoted as JSON's are.
    values: list[object] = [NAME, 0, "", title, text, [], {}]
    words = [*(json.dumps(value, ensure_ascii=False) for value in values), "int32 -1"]
    method = ["--method", f"{service}.Notify"]
    return programs.call(["gdbus", "call", "--session", *target, *method, *words])
