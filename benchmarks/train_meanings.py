"""Distil two sentence encoders into the table of word meanings, resources/words/meanings-*.npz.

    python benchmarks/train_meanings.py ENGLISH_WORD_LIST...

It needs `pip install ".[meanings]"`, downloads both models from Hugging Face, and takes a few
minutes. The shipped table used Debian's wamerican-large and wbritish-large.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

import jieba
import numpy as np
from sentence_transformers import SentenceTransformer

from forumspider_gui.about import resource
from forumspider_gui.topic.meanings import DIMENSIONS, packed
from forumspider_gui.topic.words import is_han, is_stop_word, tokens

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
CHINESE_WORDS = 50_000
BRIDGE_WORDS = 12_000  # common English words, from which one model's space is mapped to the other's
AXES_FROM = 40_000  # the commonest words choose the dimensions to keep


def by_term(words: Iterable[str]) -> dict[str, str]:
    """The first word given for each term."""
    chosen: dict[str, str] = {}
    for word in words:
        terms = [term for _, _, term in tokens(word)]
        if word.isalpha() and len(terms) == 1 and not is_stop_word(terms[0]):
            chosen.setdefault(terms[0], word)
    return chosen


def english_words(model: SentenceTransformer, lists: list[Path]) -> dict[str, str]:
    """Commonest first. The model's own vocabulary is in that order, and the rest are rare."""
    known = model.tokenizer.get_vocab()
    common = [word for word in sorted(known, key=known.get) if word.isascii() and len(word) > 1]
    listed = {word.lower() for path in lists for word in path.read_text("utf-8").split()}
    return by_term([*common, *sorted(listed, key=lambda word: (len(word), word))])


def chinese_words() -> dict[str, str]:
    jieba.initialize()
    counts = jieba.dt.FREQ
    words = sorted((word for word in counts if counts[word] and is_han(word)), key=counts.get)
    return dict(list(by_term(words[::-1]).items())[:CHINESE_WORDS])


def encoded(model: SentenceTransformer, words: Iterable[str]) -> np.ndarray:
    return model.encode(list(words), batch_size=256, normalize_embeddings=True)


def save(language: str, terms: Iterable[str], vectors: np.ndarray) -> None:
    names = np.frombuffer("\n".join(terms).encode(), np.uint8)
    path = resource("words", f"meanings-{language}.npz")
    np.savez_compressed(path, terms=names, vectors=packed(vectors))
    print(f"{path.name}: {len(vectors):,} terms, {path.stat().st_size / 1e6:.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path, nargs="+")
    lists = parser.parse_args().lists

    model = SentenceTransformer(ENGLISH)
    english = english_words(model, lists)
    vectors = encoded(model, english.values())
    vectors -= vectors[:AXES_FROM].mean(axis=0)
    axes = np.linalg.svd(vectors[:AXES_FROM], full_matrices=False)[2][:DIMENSIONS]
    vectors = vectors @ axes.T
    save("en", english, vectors)

    model, chinese = SentenceTransformer(MULTILINGUAL), chinese_words()
    bridge = encoded(model, list(english.values())[:BRIDGE_WORDS])
    bridge -= bridge.mean(axis=0)
    ridge = bridge.T @ bridge + np.eye(bridge.shape[1])
    mapping = np.linalg.solve(ridge, bridge.T @ vectors[:BRIDGE_WORDS])
    foreign = encoded(model, chinese)
    save("zh", chinese, (foreign - foreign.mean(axis=0)) @ mapping)


if __name__ == "__main__":
    main()
