"""The script that draws marks over a shown page, hides its noise and reports clicks."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence

from forumspider_gui.browser.measuring import VISIBLE
from forumspider_gui.browser.stamping import STAMP
from forumspider_gui.page.marks import Area, Mark

CLICKED = "forumspider-clicked "  # begins a console line, before an element's and an area's number

# Sizes are multiples of --px, one pixel of the screen whatever the zoom. Each mark has its own
# line as well as its own colour, and its own margin, so that two on one element are both seen.
_STYLE = """
div { position: absolute; box-sizing: border-box; --line: calc(2 * var(--px));
      border: var(--line) solid var(--colour); border-radius: calc(3 * var(--px)); }
div[title]::after { content: attr(title); position: absolute; white-space: pre; right: 0;
      font: bold calc(9.5 * var(--px)) / 1.3 sans-serif; padding: 0 calc(3 * var(--px));
      background: var(--colour); color: var(--ink); }
.content, .links { background: color-mix(in srgb, var(--colour) 5%, transparent); }
.links { border-style: dotted; }
.noise { border-style: dashed; --line: var(--px); border-color: #666;
      background: repeating-linear-gradient(135deg, #8884 0 calc(2 * var(--px)),
                                            #ddd5 0 calc(7 * var(--px))); }
:is(.content, .links, .noise)::after { bottom: 0; }
.region { --line: calc(3 * var(--px)); }
div.region::after, div.pager::after { bottom: 100%; right: auto; left: calc(-1 * var(--line)); }
.field { background: color-mix(in srgb, var(--colour) 22%, transparent);
      --line: var(--px); border-color: #a39600; }
.pager { border-style: double; --line: calc(4 * var(--px)); }
.pointed { --colour: #000; border-style: dashed; --line: var(--px); outline: var(--px) solid #fff; }
.chosen { --colour: #000; outline: var(--line) solid #fff;
      box-shadow: 0 0 0 var(--line) #fff inset; }
"""

_SCRIPT = r"""
((stamp, visible, clicked, style) => {
    const OUTSET = {  // sideways, and up and down, in screen pixels
        field: [2, 0], record: [4, 0], content: [6, 1], links: [6, 1], noise: [2, 0],
        region: [9, 4], pager: [9, 4], chosen: [4, 2], pointed: [2, 0],
    };
    const FIRST_TO_LAST = ["field", "noise", "links", "content", "region", "record", "pager"];
    const LEAST_NAMED = [70, 32];  // screen pixels: on a smaller box its name would hide the text
    const root = document.documentElement, stamped = new Map(), ownTexts = new Map();
    const force = (element, name, value) => element.style.setProperty(name, value, "important");

    // Some pages hide or lock themselves until their scripts have run.
    for (const top of document.querySelectorAll("html, body")) {
        force(top, "visibility", "visible");
        force(top, "opacity", "1");
        force(top, "overflow", "visible");
        if (getComputedStyle(top).display === "none") force(top, "display", "block");
    }
    const floating = [];
    for (const element of document.querySelectorAll(`[${stamp}]`)) {
        const number = Number(element.getAttribute(stamp));
        stamped.set(number, [...stamped.get(number) ?? [], element]);
        const position = getComputedStyle(element).position;
        if (position === "fixed" || position === "sticky") floating.push([element, position]);
    }
    // What stays on the screen while the page scrolls would leave its marks behind.
    for (const [element, position] of floating) {
        force(element, "position", position === "fixed" ? "absolute" : "static");
    }

    // In a shadow tree, the page's sheets cannot reach the marks.
    const host = root.appendChild(document.createElement("forumspider-marks"));
    host.style.cssText = "all: initial !important; position: absolute !important;"
        + "left: 0 !important; top: 0 !important; z-index: 2147483647 !important;"
        + "pointer-events: none !important";
    const shadow = host.attachShadow({mode: "open"});
    const add = (parent, tag, className = "") =>
        Object.assign(parent.appendChild(document.createElement(tag)), {className});
    add(shadow, "style").textContent = style;
    const switches = add(shadow, "style"), layer = add(shadow, "section");
    const pointed = add(shadow, "div", "pointed"), chosen = add(shadow, "div", "chosen");

    const state = {areas: [], colours: {}, off: [], clean: false, zoom: 1, choice: null};
    let boxes = [], undo = [];

    const elementsOf = area => area.elements.flatMap(number => stamped.get(number) ?? []);
    const textsOf = ({holder, bare}) => {
        if (!bare) return [];
        if (!ownTexts.has(holder)) {
            const children = (stamped.get(holder) ?? []).flatMap(each => [...each.childNodes]);
            ownTexts.set(holder, children.filter(c => c.nodeType === 3 && visible.test(c.data)));
        }
        const texts = ownTexts.get(holder);
        return texts.length === bare[2] ? texts.slice(bare[0], bare[1]) : [];
    };
    const range = document.createRange();
    const rectOf = node => {
        const own = node.getBoundingClientRect?.();
        if (own?.width && own?.height) return own;
        range.selectNodeContents(node);  // a text, or a box whose children all float
        return range.getBoundingClientRect();
    };
    const boxOf = nodes => {
        const origin = host.getBoundingClientRect();
        const rects = nodes.map(rectOf).filter(rect => rect.width > 1 && rect.height > 1);
        if (!rects.length) return null;
        const edge = (pick, side) => rects.reduce((a, rect) => pick(a, rect[side]), rects[0][side]);
        return [edge(Math.min, "left") - origin.left, edge(Math.min, "top") - origin.top,
                edge(Math.max, "right") - origin.left, edge(Math.max, "bottom") - origin.top];
    };
    const areaBox = area => boxOf([...elementsOf(area), ...textsOf(area)]);
    let limit = 0;  // a mark that stuck out would make the page scroll sideways
    const place = (div, box) => {
        div.style.display = box ? "" : "none";
        if (!box) return;
        const [x, y] = OUTSET[div.className].map(pixels => pixels / state.zoom);
        const left = Math.max(box[0] - x, 0), top = Math.max(box[1] - y, 0);
        Object.assign(div.style, {left: `${left}px`, top: `${top}px`,
            width: `${Math.min(box[2] + x, limit) - left}px`, height: `${box[3] + y - top}px`});
    };

    const clean = () => {
        undo.reverse().forEach(step => step());
        undo = [];
        for (const area of state.clean ? state.areas.filter(a => a.mark === "noise") : []) {
            for (const element of elementsOf(area)) {
                const before = element.style.cssText;
                undo.push(() => element.style.cssText = before);
                force(element, "display", "none");
            }
            for (const text of textsOf(area)) {
                const before = text.data;
                undo.push(() => text.data = before);
                text.data = "";
            }
        }
    };
    let drawnAt = 0;
    const draw = () => {  // only near the screen: thousands of marks would take seconds
        const first = scrollY - 2 * innerHeight, last = scrollY + 3 * innerHeight;
        drawnAt = scrollY;
        layer.replaceChildren();
        for (const mark of FIRST_TO_LAST) state.areas.forEach((area, number) => {
            const box = boxes[number];
            if (area.mark !== mark || !box || box[3] < first || box[1] > last) return;
            const div = add(layer, "div", mark);
            const fits = LEAST_NAMED.every((n, i) => (box[i + 2] - box[i]) * state.zoom >= n);
            if (area.name && (fits || mark === "pager")) div.title = area.name;
            place(div, box);
        });
    };
    const measure = () => {
        layer.replaceChildren();
        chosen.style.display = pointed.style.display = "none";
        limit = root.scrollWidth;
        boxes = state.areas.map(areaBox);  // all before any drawing, or each box costs a layout
        place(chosen, state.choice && areaBox(state.choice));
        draw();
    };
    const reveal = box => {
        const margin = 40 / state.zoom;
        const bottom = Math.min(box[3], box[1] + innerHeight / 2);
        if (box[1] < scrollY || bottom > scrollY + innerHeight) {
            scrollTo({top: box[1] - margin, behavior: "instant"});
        }
        if (box[0] < scrollX || box[0] > scrollX + innerWidth - margin) {
            scrollTo({left: box[0] - margin, behavior: "instant"});
        }
    };

    globalThis.marks = {
        update(changes) {
            Object.assign(state, changes);
            switches.textContent = `:host > * { --px: ${1 / state.zoom}px }`
                + Object.entries(state.colours).map(([mark, [colour, ink]]) =>
                    `.${mark} { --colour: ${colour}; --ink: ${ink} }`).join("")
                + state.off.map(mark => `.${mark} { display: none }`).join("");
            if ("areas" in changes || "clean" in changes) clean();
            if ("areas" in changes || "clean" in changes || "zoom" in changes) measure();
        },
        choose(choice, scroll) {
            state.choice = choice;
            const box = areaBox(choice);
            place(chosen, box);
            if (box && scroll) reveal(box);
        },
    };

    const under = event => event.target.closest?.(`[${stamp}]`);
    addEventListener("pointerdown", event => {
        const element = under(event);
        const isOnScrollBar = event.clientX >= root.clientWidth && event.target === root;
        if (!element || event.button || isOnScrollBar) return;
        const number = Number(element.getAttribute(stamp)), {pageX: x, pageY: y} = event;
        // Bare text has no element of its own, so its block is known by the place.
        const isHit = box => box && box[0] <= x && x <= box[2] && box[1] <= y && y <= box[3];
        const area = state.areas.findIndex(
            ({holder, bare}, place) => bare && holder === number && isHit(boxes[place]));
        console.log(`${clicked}${number} ${area}`);
    }, true);
    for (const name of ["mousedown", "click", "auxclick", "submit", "dragstart"]) {
        addEventListener(name, event => event.preventDefault(), true);
    }
    addEventListener("pointerover", event => place(pointed, under(event) && boxOf([under(event)])));
    root.addEventListener("pointerleave", () => place(pointed, null));
    addEventListener("resize", measure);
    addEventListener("scroll", event => {
        if (event.target !== document) measure();
        else if (Math.abs(scrollY - drawnAt) > innerHeight) draw();
    }, true);
})
"""

SETUP = f"{_SCRIPT}({json.dumps(STAMP)}, {VISIBLE}, {json.dumps(CLICKED)}, {json.dumps(_STYLE)});"


def marking(
    areas: Sequence[Area], name: Callable[[Area], str], colours: Mapping[Mark, tuple[str, str]]
) -> str:
    """`colours` has each mark's own, and that of the text on it."""
    shapes = [_shape(area) | {"mark": area.mark, "name": name(area)} for area in areas]
    return _update(areas=shapes, colours=colours)


def switching_off(marks: Collection[Mark]) -> str:
    return _update(off=list(marks))


def cleaning(is_on: bool) -> str:
    return _update(clean=is_on)


def zooming(zoom: float) -> str:
    return _update(zoom=zoom)


def choosing(element: int, area: Area | None, *, scroll: bool) -> str:
    """The root gets no frame, which would only be one round the view."""
    shape = _shape(area) if area else {"elements": [element] if element else []}
    return f"marks.choose({json.dumps(shape)}, {json.dumps(scroll)});"


def _shape(area: Area) -> dict[str, object]:
    return {"elements": area.elements, "holder": area.holder, "bare": area.bare}


def _update(**changes: object) -> str:
    return f"marks.update({json.dumps(changes)});"
