"""The offline site's search index. resources/export/search.js reads it.

A page opened from a disk may load scripts and nothing else, and cannot load 400,000 posts. So the
posts are packed in chunks, and each chunk has a Bloom filter of its runs of characters. The filters
are stored turned on their side, a row for each bit, so that a search loads a few rows, and then
only the chunks that may hold its words. It checks those letter for letter, so no result is false.
"""

import json
from base64 import b64encode

import numpy as np
from numpy.typing import NDArray

from forumspider_gui.export.folder import Folder

CHUNK_LETTERS = 16_000  # about 14,000 distinct runs, which fill a tenth of a filter
FILTER_BITS = 18  # at that fill, two bits a run let one wrong chunk in a hundred through
BAND_CHUNKS = 512  # filters held at once: 16 MB
SMALL_SITE = 20_000  # posts; up to here the rows are shared among 16 files, and then among 256
WIDE = 0x2E80  # from here on a character is about a word: Chinese, Japanese, Korean, emoji
WIDE_RUNS, NARROW_RUNS = (1, 2), (1, 2, 3, 5)  # the lengths that are indexed
MIXER, SECOND_MIXER = 0x9E3779B1, 0x85EBCA6B

Numbers = NDArray[np.uint32]


class SearchIndex:
    def __init__(self, folder: Folder, posts: int) -> None:
        self._folder = folder
        self._shard_bits = 4 if posts <= SMALL_SITE else 8
        self._entries: list[list[object]] = []
        self._texts: list[str] = []
        self._letters = self._chunks = 0
        self._band = np.zeros((BAND_CHUNKS // 8, 1 << FILTER_BITS), np.uint8)

    def add(self, link: str, title: str, is_first: bool, author: str, date: str, text: str) -> None:
        self._entries.append([link, title, int(is_first), author, date, text])
        self._texts.append(f"{title if is_first else ''}\n{author}\n{text}")
        self._letters += len(self._texts[-1]) + len(title) // 2
        if self._letters >= CHUNK_LETTERS:
            self._write_chunk()

    def finish(self) -> None:
        if self._entries:
            self._write_chunk()
        if self._chunks % BAND_CHUNKS:
            self._write_band(self._chunks % BAND_CHUNKS)
        shape = {
            "chunks": self._chunks,
            "bandChunks": BAND_CHUNKS,
            "filterBits": FILTER_BITS,
            "shardBits": self._shard_bits,
            "wide": WIDE,
            "wideRuns": WIDE_RUNS,
            "narrowRuns": NARROW_RUNS,
            "mixers": [MIXER, SECOND_MIXER],
        }
        self._folder.write("search/shape.js", f"archive.shape = {json.dumps(shape)};\n")

    def _write_chunk(self) -> None:
        number, place = self._chunks, self._chunks % BAND_CHUNKS
        # With "<" escaped, no program that looks into the file can take a post for markup.
        entries = json.dumps(self._entries, ensure_ascii=False, separators=(",", ":"))
        script = f"archive.chunk({number},{entries});\n".replace("<", "\\u003c")
        self._folder.write(f"search/posts/{number // 1000}/{number}.js", script)
        rows = rows_of("\n".join(self._texts), self._shard_bits)
        self._band[place // 8, rows] |= 1 << place % 8
        self._entries, self._texts, self._letters, self._chunks = [], [], 0, number + 1
        if place == BAND_CHUNKS - 1:
            self._write_band(BAND_CHUNKS)

    def _write_band(self, chunks: int) -> None:
        filled = self._band[: (chunks + 7) // 8]
        for shard, rows in enumerate(np.split(filled, 1 << self._shard_bits, axis=1)):
            with self._folder.open(f"search/rows/{shard}.js", "ab") as file:
                file.write(b'archive.band(%d,"%s");\n' % (shard, b64encode(rows.T.tobytes())))
        filled[:] = 0


def rows_of(text: str, shard_bits: int) -> Numbers:
    """The two bits of each run, which lie in one shard."""
    folded = " ".join(text.lower().replace("ς", "σ").split())
    codes = np.frombuffer(folded.encode("utf-32-le"), np.uint32)
    is_wide = codes >= WIDE
    hashes = np.zeros(len(codes), np.uint32)
    all_wide = all_narrow = np.ones(len(codes), bool)
    found = []
    for length in range(1, min(max(NARROW_RUNS), len(codes)) + 1):
        count = len(codes) - length + 1
        hashes = (hashes[:count] ^ codes[length - 1 :]) * np.uint32(MIXER)
        hashes ^= hashes >> 15
        all_wide = all_wide[:count] & is_wide[length - 1 :]
        all_narrow = all_narrow[:count] & ~is_wide[length - 1 :]
        found += [hashes[all_wide]] if length in WIDE_RUNS else []
        found += [hashes[all_narrow]] if length in NARROW_RUNS else []
    runs = np.concatenate(found) if found else hashes
    inner = FILTER_BITS - shard_bits
    first = runs * np.uint32(MIXER) >> (32 - FILTER_BITS)
    second = first >> inner << inner | runs * np.uint32(SECOND_MIXER) >> (32 - inner)
    return np.concatenate((first, second)).astype(np.uint32)
