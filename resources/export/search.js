// The offline site's search. forumspider_gui/export/site/search.py writes the index and explains it.
// A post's words reach the page only through textContent.
"use strict";

const RESULTS_AT_A_TIME = 50;
const CHUNKS_AT_ONCE = 16;
const MOST_RUNS = 10; // each costs a file of rows, and more would hardly narrow the search
const BEFORE = 40; // characters of a snippet, before its first word and in all
const SNIPPET = 220;

const archive = {
  shape: null,
  bands: new Map(),
  chunks: new Map(),
  band(shard, rows) {
    this.bands.set(shard, [...(this.bands.get(shard) || []), atob(rows)]);
  },
  chunk(number, posts) {
    this.chunks.set(number, posts);
  },
};

const state = document.getElementById("state");
const results = document.getElementById("results");
const more = document.getElementById("more");

function load(path) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `search/${path}.js`;
    script.charset = "utf-8";
    script.onload = () => resolve(script.remove());
    script.onerror = reject;
    document.head.append(script);
  });
}

// Python's idea of white space, which made the index.
const oneLine = (text) => text.replace(/(?:[^\S\ufeff]|[\x1c-\x1f\x85])+/g, " ");
const fold = (text) => oneLine(text).toLowerCase().replaceAll("ς", "σ");

function termsOf(query) {
  const found = fold(query).matchAll(/["“”]([^"“”]+)["“”]|[^ "“”]+/g);
  return [...found].map((term) => (term[1] || term[0]).trim()).filter(Boolean);
}

function runsOf(term) {
  const { wide, wideRuns, narrowRuns, mixers } = archive.shape;
  const codes = [...term].map((sign) => sign.codePointAt(0));
  const runs = [];
  for (const [lengths, isWide] of [[wideRuns, true], [narrowRuns, false]]) {
    for (const length of lengths) {
      for (let start = 0; start + length <= codes.length; start++) {
        const run = codes.slice(start, start + length);
        if (!run.every((code) => code >= wide === isWide)) continue;
        let hash = 0;
        for (const code of run) {
          hash = Math.imul(hash ^ code, mixers[0]);
          hash ^= hash >>> 15;
        }
        runs.push({ hash, rarity: length / Math.max(...lengths) });
      }
    }
  }
  return runs.sort((a, b) => b.rarity - a.rarity).map((run) => run.hash);
}

async function candidates(terms) {
  const { chunks, bandChunks, filterBits, shardBits, mixers } = archive.shape;
  const inner = filterBits - shardBits;
  const share = Math.ceil(MOST_RUNS / terms.length);
  const bits = terms.flatMap((term) => runsOf(term).slice(0, share)).flatMap((hash) => {
    const first = Math.imul(hash, mixers[0]) >>> (32 - filterBits);
    const rows = [first % 2 ** inner, Math.imul(hash, mixers[1]) >>> (32 - inner)];
    return rows.map((row) => ({ shard: first >>> inner, row }));
  });
  await Promise.all([...new Set(bits.map((bit) => bit.shard))].map((n) => load(`rows/${n}`)));
  const isSet = (chunk, { shard, row }) => {
    const band = archive.bands.get(shard)[Math.floor(chunk / bandChunks)];
    const place = chunk % bandChunks;
    return (band.charCodeAt(row * (band.length >>> inner) + (place >>> 3)) >>> place % 8) & 1;
  };
  return [...Array(chunks).keys()].filter((chunk) => bits.every((bit) => isSet(chunk, bit)));
}

async function* matches(terms, onWait) {
  const numbers = await candidates(terms);
  for (let start = 0; start < numbers.length; start += CHUNKS_AT_ONCE) {
    const batch = numbers.slice(start, start + CHUNKS_AT_ONCE);
    onWait();
    await Promise.all(batch.map((n) => load(`posts/${Math.floor(n / 1000)}/${n}`)));
    for (const number of batch) {
      for (const [link, title, isFirst, author, date, text] of archive.chunks.get(number)) {
        const fields = [isFirst ? title : "", author, text].map(fold);
        if (terms.every((term) => fields.some((field) => field.includes(term)))) {
          yield { link, title, author, date, text };
        }
      }
      archive.chunks.delete(number);
    }
  }
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function marked(text, words) {
  return text.split(words).map((part, place) => (place % 2 ? element("mark", "", part) : part));
}

function result(post, words) {
  const text = oneLine(post.text);
  const start = Math.max(text.search(words) - BEFORE, 0);
  const end = start + SNIPPET;
  const snippet = (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "");
  const title = element("a", "name", ...marked(post.title || state.dataset.untitled, words));
  title.href = post.link;
  const author = element("bdi", "", ...marked(post.author, words));
  const facts = element("div", "facts", author, element("span", "", post.date));
  const found = element("div", "text", ...marked(snippet, words));
  return element("article", "post result", title, facts, found);
}

function tell(key) {
  const count = results.childElementCount.toLocaleString();
  state.textContent = state.dataset[key].replace("{count}", count);
}

async function search(terms) {
  const longestFirst = [...terms].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const words = new RegExp(`(${escaped.join("|")})`, "i");
  tell("searching");
  await load("shape");
  for await (const post of matches(terms, () => tell("searching"))) {
    if (results.childElementCount && results.childElementCount % RESULTS_AT_A_TIME === 0) {
      tell("found_some");
      more.hidden = false;
      await new Promise((resolve) => (more.onclick = resolve));
      more.hidden = true;
    }
    results.append(result(post, words));
  }
  tell(results.childElementCount ? "found_all" : "found_none");
}

const query = new URLSearchParams(location.search).get("q") || "";
const box = document.querySelector("input[name=q]");
box.value = query;
box.focus();
if (termsOf(query).length) search(termsOf(query)).catch(() => tell("search_broken"));
