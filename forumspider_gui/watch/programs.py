"""Call one of the system's own programs, never through a shell."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence

PATIENCE_SECONDS = 30


def call(command: Sequence[str], variables: Mapping[str, str] | None = None) -> str | None:
    """None if it succeeded, and otherwise what it said."""
    environment = {**os.environ, **(variables or {})}
    if getattr(sys, "frozen", False):
        # PyInstaller points this at our own libraries, which the system's programs must not load.
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = original
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
            encoding="oem" if sys.platform == "win32" else "utf-8",
            errors="replace",
            timeout=PATIENCE_SECONDS,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except subprocess.TimeoutExpired:
        return f"{command[0]} did not answer"
    except OSError:
        return f"{command[0]} could not be started"
    if done.returncode == 0:
        return None
    return " ".join(done.stdout.split())[:300] or f"{command[0]} gave error {done.returncode}"


def of_windows(*parts: str) -> str:
    """By its full path, since Windows looks for a bare name in the working folder first."""
    return "\\".join((os.environ.get("SYSTEMROOT", r"C:\Windows"), "System32", *parts))
