"""Write rows as CSV or JSON Lines, in UTF-8."""

import codecs
import csv
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, Any

from forumspider_gui.export.fields import Field, Kind, cell_text, kind_in

# A CSV file has no types, so Excel guesses. It runs text that starts like a formula (Chinese and
# Japanese Excel take the full-width signs too), and shows 12 digits or more as 1.2E+11.
_MISREAD = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]|\d{12,}\Z")
# JSON allows these bare, but some readers end a line at them, and a terminal obeys others.
_UNSAFE_IN_A_LINE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def write_csv(out: IO[bytes], fields: Sequence[Field], rows: Iterable[Mapping[str, Any]]) -> None:
    writer = csv.writer(codecs.getwriter("utf-8")(out))
    writer.writerow(cell_text(field.name) for field in fields)
    for row in rows:
        writer.writerow(_csv_cell(kind_in(field, row), row[field.name]) for field in fields)


def write_jsonl(out: IO[bytes], fields: Sequence[Field], rows: Iterable[Mapping[str, Any]]) -> None:
    for row in rows:
        out.write(json_line({field.name: row[field.name] for field in fields}))


def json_line(record: Mapping[str, object]) -> bytes:
    line = json.dumps(record, ensure_ascii=False)
    return _UNSAFE_IN_A_LINE.sub(lambda match: f"\\u{ord(match[0]):04x}", line).encode() + b"\n"


def _csv_cell(kind: Kind, value: Any) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    text = cell_text(value)
    return "'" + text if kind not in (Kind.NUMBER, Kind.MONEY) and _MISREAD.match(text) else text
