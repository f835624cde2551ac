"""How much time and memory one page may cost."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    # After decompression. The longest real threads are a few megabytes.
    body_bytes: int = 20 * 1024 * 1024
    # On the network for one job, over all its redirects and retries. Waiting a turn is free.
    total_seconds: float = 60.0
    redirects: int = 10
    # Short enough that a dead host is reported while the user is still watching.
    connect_seconds: float = 8.0
    # An overloaded forum can think this long before it sends anything.
    silence_seconds: float = 30.0
    # The wait doubles each time, so a mistyped host is reported within two seconds or so.
    retries: int = 2
    backoff_seconds: float = 0.5
    # A busy site has said that waiting will help, so it gets more patience than a broken one.
    busy_retries: int = 4
    # Past this, a Retry-After is still obeyed, but the pages are left for a later run.
    longest_wait_seconds: float = 600.0
    # A lost connection is waited out for a night. Then the pages are left for a later run.
    outage_seconds: float = 12 * 3600.0
    # When the crawl's only site falls silent, and nothing shows that the fault is on our side.
    doubt_seconds: float = 120.0
    probe_seconds: float = 15.0  # at most, between two looks at whether it is back
