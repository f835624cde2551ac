"""A Chinese shop of three levels: a home page with no product, channels of links, then lists.

Addresses are bare numbers, and a list's later pages are known only by "下一页".
"""

from tests.crawl.shop.front import Front, anchor, entries


class Departments(Front):
    LANGUAGE = "zh"
    LISTS_CHILDREN = False
    ARTICLES = tuple((f"/gonggao/{n}.html", f"店内公告第{n}期") for n in range(1, 9))

    def category_url(self, category):
        return f"/pindao/{category.id}/" if category.children else f"/fl/{category.id}-1.html"

    def item_url(self, item, category=None):
        return f"/sp/{item.id}.html" + (f"?from=fl{category.id}" if category else "")

    def page_url(self, url, number):
        if number == 1:
            return url
        return url.replace("-1.", f"-{number}.") if "-1." in url else f"{url}index_{number}.html"

    def frame(self, title, content, category=None):
        trail = " &gt; ".join(anchor(*crumb) for crumb in [("/", "首页"), *self.crumbs(category)])
        return self.document(
            f"{title} - 炉边商城",
            f"""<div class="top">
            {anchor("/hy/denglu.html", "请登录")} {anchor("/gwc.html", "购物车")}</div>
            <div class="daohang"><ul>{entries([("/", "首页")])}{self.tree(self.goods.tops, 1)}</ul>
            </div>
            <div class="weizhi">{trail}</div><div class="zhuti">{content}</div>
            <div class="dibu">版权所有 炉边商城</div>""",
        )

    def card(self, item, category):
        url = self.item_url(item, category)
        return f"""<li><div class="tu">{anchor(url, f'<img data-src="/tu/{item.id}.jpg">')}</div>
            <div class="jg"><em>¥</em><i>{item.price}</i></div>
            <div class="mc">{anchor(url, item.chinese)}</div>
            <div class="xl">已售 {item.id * 7}</div>{"" if item.in_stock else "<b>已售罄</b>"}
            </li>"""

    def home(self):
        return self.frame("首页", f"<h2>店内公告</h2><ul>{entries(self.ARTICLES)}</ul>")

    def listing(self, url, title, category, items, number, pages, span):
        ways = [
            (pages[n], t) for n, t in ((number - 1, "上一页"), (number + 1, "下一页")) if n in pages
        ]
        return self.frame(
            title,
            f"""<h1>{title}</h1><ul class="xiaji">{self.tree(category.children, 1)}</ul>
            <ul class="liebiao">{"".join(self.card(item, category) for item in items)}</ul>
            <div class="fenye">{" ".join(anchor(*way) for way in ways)}</div>""",
            category,
        )

    def product(self, item):
        return self.frame(
            item.chinese,
            f"""<h1>{item.chinese}</h1><div class="jg">售价：<em>¥</em><i>{item.price}</i></div>
            <div>商品编号：{item.sku}</div>
            {"<button>加入购物车</button>" if item.in_stock else "<div>该商品已售罄</div>"}
            <div class="xq"><p>选用上好材料，由自家工坊手工制作，经久耐用。</p></div>""",
            item.categories[0],
        )
