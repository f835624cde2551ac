"""The script that keeps the rows which a list drops, and writes the whole page out as HTML."""

SCRIPT = r"""
const MOST_LISTS = 8, SHORTEST_LIST = 150, FEWEST_TURNED = 2;
const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const lists = new Map();  // by their element: their rows as last seen, and those they have dropped
let droppedText = 0, droppedHtml = 0;

const escaped = text => text.replace(/[&<>"]/g, each => `&#${each.charCodeAt(0)};`);
const kindOf = element =>
    `${element.localName}.${(element.getAttribute("class") || "").split(" ")[0]}`;
const pathOf = element => element ? `${pathOf(element.parentElement)}>${kindOf(element)}` : "";

function scrolledAbove(element) {
    return element ? element.scrollTop + scrolledAbove(element.parentElement) : 0;
}

function rowsOf(list) {
    const known = new Map((lists.get(list)?.rows || []).map(row => [row.node, row]));
    const shift = scrolledAbove(list), rows = [];
    for (const node of list.children) {
        const text = node.textContent, {top, height} = node.getBoundingClientRect();
        if (!height || !/\S/.test(text)) continue;
        const links = [...node.querySelectorAll("a[href]")].slice(0, 3).map(link => link.href);
        const key = `${links} ${text}`, old = known.get(node);
        // The element may be filled with another row before we look again.
        const copy = old && old.key == key ? old.copy : node.cloneNode(true);
        rows.push({node, key, copy, top: Math.round(top + shift), height, size: text.length});
    }
    return rows.sort((a, b) => a.top - b.top);
}

function findLists() {
    const found = [];
    for (const element of document.body.querySelectorAll("*")) {
        if (element.childElementCount < 2) continue;
        const heights = new Map();
        let height = 0;
        for (const child of element.children) {
            const kind = kindOf(child), sum = (heights.get(kind) || 0) + (child.offsetHeight || 0);
            if (heights.has(kind)) height = Math.max(height, sum);
            heights.set(kind, sum);
        }
        if (height >= SHORTEST_LIST) found.push([height, element]);
    }
    return found.sort((a, b) => b[0] - a[0]).slice(0, MOST_LISTS).map(each => each[1]);
}

function lostRows(list, held, rows, turned) {
    const keys = new Set(rows.map(row => row.key));
    const byNode = new Map(rows.map(row => [row.node, row]));
    const lost = held.rows.filter(row => !keys.has(row.key));
    if (turned) return lost.length >= Math.max(FEWEST_TURNED, held.rows.length / 2) ? lost : [];
    // What changes in sight, or in its place, is a placeholder being filled or a counter moving on.
    // A list that drops rows and leaves no gap for them makes the page jump back.
    const passed = scrolledAbove(list);
    const hasShrunk = lost[0] == held.rows[0] && !lost[0]?.node.isConnected;
    const plain = row => row.key.replace(/\d+/g, "");
    const places = new Map(rows.map(row => [row.top, plain(row)]));
    const staying = held.rows.find(row => keys.has(row.key));
    const hasMoved = staying && rows.find(row => row.key == staying.key).top < staying.top - 1;
    if (hasShrunk && hasMoved && lost.length > 1) return lost.filter(row => row.top < staying.top);
    return lost.filter(row => row.top + row.height <= passed + innerHeight / 4
        && byNode.get(row.node)?.top != row.top && places.get(row.top) != plain(row));
}

// Returns the amount of text seen so far. `turned`: a pager has put other rows in their place.
function keepRows(turned) {
    const present = findLists(), gone = [];
    const outerFirst = [...lists].sort((a, b) => a[1].path.length - b[1].path.length);
    for (let [list, held] of outerFirst) {
        if (!list.isConnected) {
            lists.delete(list);
            if (gone.some(node => node.contains(list))) continue;
            const alike = [...document.getElementsByTagName(list.localName)];
            list = alike.find(each =>
                !lists.has(each) && kindOf(each) == kindOf(list) && pathOf(each) == held.path);
            if (!list) continue;
            lists.set(list, held);
        }
        const rows = rowsOf(list), isInside = gone.some(node => node.contains(list));
        for (const row of isInside ? [] : lostRows(list, held, rows, turned)) {
            gone.push(row.node);
            if (held.dropped.has(row.key)) continue;
            held.dropped.set(row.key, htmlOf(row.copy));
            droppedText += row.size;
            droppedHtml += held.dropped.get(row.key).length;
        }
        held.rows = rows;
        if (!held.dropped.size && !present.includes(list)) lists.delete(list);
    }
    for (const list of present) {
        if (!lists.has(list))
            lists.set(list, {path: pathOf(list), rows: rowsOf(list), dropped: new Map()});
    }
    return droppedText + document.body.textContent.replace(/\d+/g, "0").length;
}

function inside(element) {
    const held = lists.get(element);
    if (held && held.dropped.size) {
        const rows = rowsOf(element).filter(row => !held.dropped.has(row.key));
        return [...held.dropped.values(), ...rows.map(row => htmlOf(row.node))].join("");
    }
    const assigned = element.assignedNodes ? element.assignedNodes() : [];
    const source = element.shadowRoot || element;
    return [...(assigned.length ? assigned : source.childNodes)].map(htmlOf).join("");
}

function htmlOf(node) {
    if (node.nodeType == Node.TEXT_NODE) return escaped(node.data);
    if (node.nodeType != Node.ELEMENT_NODE) return "";
    const tag = node.localName, isData = tag == "script" && node.type == "application/ld+json";
    if (/^(noscript|template|base|iframe)$/.test(tag) || (tag == "script" && !isData)) return "";
    if (tag == "meta" && node.matches("[charset], [http-equiv]")) return "";
    let start = `<${tag}`;
    for (const {name, value} of node.attributes) {
        const isAddress = /^(href|src)$/.test(name) && typeof node[name] == "string";
        const shown = isAddress && !/^(#(?!!?\/)|$)/.test(value) ? node[name] : value;
        if (/^(?!on)[\w:.-]+$/.test(name)) start += ` ${name}="${escaped(shown)}"`;
    }
    if (VOID.test(tag)) return `${start}>`;
    if (!isData && tag != "style") return `${start}>${inside(node)}</${tag}>`;
    // Some frameworks add their rules to a sheet without writing them into its element.
    const text = node.textContent
        || [...node.sheet?.cssRules || []].map(rule => rule.cssText).join("");
    return `${start}>${text.replaceAll("</", "<\\/")}</${tag}>`;
}

const write = () => htmlOf(document.documentElement);
const weigh = () => droppedHtml + document.documentElement.outerHTML.length;
"""
