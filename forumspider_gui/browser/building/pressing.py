"""The scripts that watch a page, scroll it, and press what shows more of it."""

# This one runs among the page's own scripts, and before them.
IN_THE_PAGE = r"""
(() => {
    for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport"])
        delete window[name];
    delete Navigator.prototype.serviceWorker;
    window.prompt = () => null;
    window.print = () => {};

    // A page that has set a short timer is about to do something. A clock sets one from another.
    const LONGEST_MS = 1500, DEEPEST = 2;
    const set = window.setTimeout, clear = window.clearTimeout, pending = new Set();
    let depth = 0;
    window.setTimeout = (work, ms, ...rest) => {
        if (typeof work != "function") return set(work, ms, ...rest);
        const own = depth + 1, id = set(() => {
            pending.delete(id);
            depth = own;
            try { work.apply(window, rest); } finally { depth = 0; }
        }, ms);
        if (own <= DEEPEST && !(ms > LONGEST_MS)) pending.add(id);
        return id;
    };
    window.clearTimeout = id => { pending.delete(id); clear(id); };
    Object.defineProperty(window, "forumspiderTimers", {get: () => pending.size});
})();
"""

# This one runs in a world of its own, after `writing.SCRIPT`.
SCRIPT = r"""
const THINGS = "posts?|repl(y|ies)|comments?|answers?|topics?|threads?|discussions?|messages?"
    + "|results?|products?|items?|articles?|reviews?";
// Only a whole label counts, so that "Delete more" and "Buy more" never do.
const MORE = new RegExp("^(" + [
    `(load|show|view|see|read|display) (the )?(more|next|older|earlier|previous|remaining|hidden)`
        + `( (more|hidden))?( (${THINGS}))?`,
    `((load|show|view|see) all|more|older|earlier) (${THINGS})`,
    `(load|show|view|see) (${THINGS})`,
    "((点击|點擊|点此) ?)?(加载|加載|载入|載入|显示|顯示|查看|展开|展開)"
        + " ?(更多|更早的?|剩余|其余|全文)"
        + " ?[条條个個]?(回复|回覆|评论|評論|帖子|主题|主題|内容|內容|商品|结果)?",
    "((查看|展开|展開|显示)(全部)?|更多) ?[条條]?(回复|回覆|评论|評論)",
    "(mehr|weitere)( \\p{L}+)? (laden|anzeigen)|(voir|afficher|charger) plus( de \\p{L}+)?",
    "(cargar|ver|mostrar) más( \\p{L}+)?|(показать|загрузить) (ещё|еще|больше)",
    "もっと(見る|読み込む)|더 ?보기",
].join("|") + ")$", "iu");
const NEXT = /^(next( page)?|go to next page|下一[页頁])$/i;
const ACTS = /(log|sign)[-_ ]?(out|off)|delete|vote|\bbuy|add[-_ ]?to[-_ ]?(cart|basket)|checkout/i;
const LOADING = /^(loading|正在(加载|加載|载入|載入)|.{0,4}(加载|加載|载入|載入)中)/i;
const PAGER = "[class*=pagin i], [class*=pager i], [aria-label*=pagin i]";
const LONGEST_LABEL = 60, SMALLEST_PANE = 200, STRIDE = 0.8;

const idle = new WeakSet(), proven = new Set();
let pressed = null, before = null, most = 0;

const labelOf = text => String(text || "").slice(0, 400).replace(/[^\p{L}]+/gu, " ").trim();
const isShown = element => element.checkVisibility({visibilityProperty: true});
const route = () =>
    (location.pathname + location.hash.split("?")[0]).replace(/(\/|-|page|\d)+$/, "");

function* shortTexts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const {data, parentElement} = walker.currentNode;
        if (data.length < 4 * LONGEST_LABEL && /\S/.test(data)) yield parentElement;
    }
}

function isHarmless(control) {
    const names = ["id", "class", "name", "data-action"].map(name => control.getAttribute(name));
    if (ACTS.test(names.join(" ")) || (control.form && control.type == "submit")) return false;
    if (control.closest("[disabled], [aria-disabled=true], .disabled, [aria-haspopup], [download]"))
        return false;
    const href = control.getAttribute("href") || "#";
    // A link to another page is for the crawl to follow.
    return /^(#(?!!?\/)|javascript:)/.test(href)
        || (!control.hash && control.pathname == location.pathname);
}

function findControl() {
    const named = document.querySelectorAll("input[type=button], button:is([aria-label], [title])");
    let next = null;
    for (const element of new Set([...shortTexts(), ...named])) {
        const control = element.closest("button, a, [role=button]") || element;
        if (idle.has(control) || control.childElementCount > 8) continue;
        const words = [control.textContent, control.value, control.ariaLabel, control.title];
        const label = words.map(labelOf).find(Boolean) || "";
        const isMore = MORE.test(label);
        if (!(isMore || NEXT.test(label)) || !isShown(control) || !isHarmless(control)) continue;
        if (control.getBoundingClientRect().top > innerHeight) continue;
        const isPager = control.closest(PAGER);
        if (isMore && (isPager || !control.closest("nav, aside, body > header, [role=menu]")))
            return {control, label, turns: false};
        if (!isMore && isPager && !/^(?!#|javascript:)./.test(control.getAttribute("href") || ""))
            next = {control, label, turns: true};
    }
    return next;
}

function panes() {
    const large = [...document.querySelectorAll("body, body *")].filter(each =>
        each.clientHeight >= SMALLEST_PANE && each.clientWidth >= 2 * SMALLEST_PANE
        && each.scrollHeight > each.clientHeight + 1
        && /auto|scroll/.test(getComputedStyle(each).overflowY));
    return [...large.reverse(), document.scrollingElement].filter(Boolean);
}

const scroll = (pane, top) => pane.scrollTo({top, behavior: "instant"});

function rewind() {
    panes().forEach(pane => scroll(pane, 0));
}

function state() {
    if (!document.body || document.readyState == "loading" || location.href == "about:blank")
        return null;
    const words = document.body.textContent.replace(/\d+/g, "").length;
    return {mark: `${words} ${document.body.getElementsByTagName("*").length}`};
}

function isLoading() {
    const busy = document.querySelectorAll("[aria-busy=true]");
    const said = [...shortTexts()].filter(each =>
        each.textContent.trim().length < 20 && LOADING.test(each.textContent.trim()));
    return [...busy, ...said].some(each =>
        isShown(each) && each.getBoundingClientRect().top < innerHeight);
}

// Take stock after a move.
function look() {
    const last = pressed;
    pressed = null;
    if (last && last.route != route()) return {strayed: true};
    const size = keepRows(Boolean(last && last.turns)), grew = size > most;
    most = Math.max(most, size);
    if (last && grew) proven.add(last.label);
    if (last && !grew) idle.add(last.control);
    if (last && last.turns && grew) rewind();
    return {grew, rewound: Boolean(last && last.turns && grew)};
}

function move() {
    const found = findControl(), open = panes().find(pane =>
        pane.scrollTop + pane.clientHeight < pane.scrollHeight - 2);
    if (found && !(found.turns && open)) {
        if (!proven.has(found.label)) before = write();
        pressed = {...found, route: route()};
        found.control.click();
        return "pressed";
    }
    const top = open && open.scrollTop;
    if (open) scroll(open, top + STRIDE * Math.min(open.clientHeight, innerHeight));
    if (open && open.scrollTop > top) return "scrolled";
    // A page that is shorter than the window has had no scrolling to hear of.
    for (const pane of [document, ...panes()])
        pane.dispatchEvent(new Event("scroll", {bubbles: true}));
    return "end";
}
"""
