"""Write a crawl's pages and files as WARC 1.1, saying in the file itself what was not kept."""

import re
from datetime import UTC, datetime
from email.utils import format_datetime
from http.client import responses
from io import BytesIO
from itertools import chain
from typing import IO
from urllib.parse import quote

from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from forumspider_gui.about import NAME, VERSION
from forumspider_gui.export.source import Source
from forumspider_gui.export.tally import Tally
from forumspider_gui.store.archive import Received
from forumspider_gui.store.facts import Facts
from forumspider_gui.urls.actions import without_tokens
from forumspider_gui.urls.normal import public_form, without_fragment

_DESCRIPTION = (
    "Requests and the original HTTP headers, cookies among them, were not kept. Each response's"
    " headers are rebuilt from its status, Content-Type and Date, and its body is decompressed."
    " Images and attachments are resource records, typed by their bytes. A page built by scripts"
    " is as a browser built it. Session ids are left out of addresses, and zeroed in pages."
)
# Forums repeat the session cookie in their links for visitors who may not keep cookies.
_SESSION = re.compile(
    rb"[?&;](?:s|sid|sess|\w*sess(?:ion)?_?id\w*|session|oscsid|zenid)="
    rb"((?=[a-z]*\d)(?=\d*[a-z])[a-z0-9]{24,128})\b",
    re.IGNORECASE,
)
_PRINTABLE = "".join(map(chr, range(33, 127)))


def write_warc(out: IO[bytes], source: Source, tally: Tally, *, name: str, pack: bool) -> None:
    """`pack` gzips each record by itself, as the standard asks, so that readers can seek."""
    writer = WARCWriter(out, gzip=pack, warc_version="1.1")
    settings = source.crawl.part(Facts).settings()
    about = {
        "software": f"{NAME} {VERSION}",
        "format": "WARC File Format 1.1",
        "robots": "classic" if settings.obey_robots else "ignore",
        "description": _DESCRIPTION,
    }
    info = writer.create_warcinfo_record(quote(name), about)
    writer.write_record(info)
    common = {"WARC-Warcinfo-ID": info.rec_headers["WARC-Record-ID"]}
    archive = source.crawl.archive
    for each in tally.counting(chain(archive.pages(), archive.files())):
        fields = common | {"WARC-Date": f"{each.fetched_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"}
        if each.date is None:
            kind, body, headers = "resource", each.body, None
        else:
            kind, body = "response", _without_sessions(each.body)
            headers = _headers(each, each.date)
            fields["ForumSpider-HTTP-Headers"] = "rebuilt"
            if body != each.body:
                fields["ForumSpider-Redacted"] = "session-ids"
        record = writer.create_warc_record(
            quote(without_tokens(without_fragment(public_form(each.url))), _PRINTABLE),
            kind,
            payload=BytesIO(body),
            length=len(body),
            warc_content_type="" if headers else each.content_type,
            warc_headers_dict=fields,
            http_headers=headers,
        )
        writer.write_record(record)


def _headers(page: Received, date: datetime) -> StatusAndHeaders:
    fields = [
        ("Date", format_datetime(date.astimezone(UTC), usegmt=True)),
        ("Content-Type", re.sub(r"[^ -~]+", " ", page.content_type).strip() or "text/html"),
        ("Content-Length", str(len(page.body))),
    ]
    status = f"{page.status} {responses.get(page.status, '')}"
    return StatusAndHeaders(status, fields, protocol="HTTP/1.1")


def _without_sessions(body: bytes) -> bytes:
    """Each goes from the forms and scripts too. The length stays."""
    for token in set(_SESSION.findall(body)):
        body = body.replace(token, b"0" * len(token))
    return body
