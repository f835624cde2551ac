"""The images and files that a post holds."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Attachment:
    url: str
    name: str  # as the post gives it, and so no safe name for a file
    is_image: bool
