"""A Chinese shop of scripts: category.php?id= and goods.php?id=, with no semantic markup.

Its pager repeats every filter and the order in each address.
"""

from tests.crawl.shop.front import Front, anchor

PLAIN = "&price_min=0&price_max=0"


class Scripts(Front):
    LANGUAGE = "zh"
    ARTICLES = (
        *(
            (f"/article.php?id={n}", t)
            for n, t in enumerate(["售后流程", "订购方式", "资金管理", "投诉与建议"])
        ),
        ("/group_buy.php", "团购商品"),
        ("/activity.php", "优惠活动"),
        ("/snatch.php", "夺宝奇兵"),
        ("/auction.php", "拍卖活动"),
        ("/exchange.php", "积分商城"),
        ("/message.php", "留言板"),
        ("/pick_out.php", "选购中心"),
    )

    def category_url(self, category):
        return f"/category.php?id={category.id}"

    def item_url(self, item, category=None):
        return f"/goods.php?id={item.id}"

    def page_url(self, url, number):
        return f"{url}{PLAIN}&page={number}&sort=goods_id&order=DESC"

    def selections(self):
        return [(f"/brand.php?id={n}", name, items) for n, name, items in self.brands()]

    def frame(self, title, content, category=None):
        def row(pairs):
            return " ".join(anchor(*pair) for pair in pairs)

        tree = "".join(
            f"<dl><dt>{anchor(self.category_url(top), top.chinese)}</dt>"
            + "".join(
                f"<dd>{anchor(self.category_url(c), c.chinese)}</dd>"
                for c in self.goods.categories
                if c.parent and c.lineage[0] is top
            )
            + "</dl>"
            for top in self.goods.tops
        )
        best = "".join(
            f"""<ul class="clearfix"><li class="topimg"><img src="/images/{item.id}_thumb.jpg"></li>
            <li class="iteration1">{anchor(self.item_url(item), item.chinese[:6] + "...")}<br>
            本店售价：<font class="f1">￥{item.price}元</font></li></ul>"""
            for item in self.goods.items[:3]
        )
        trail = " <code>&gt;</code> ".join(
            anchor(*c) for c in [("/", "首页"), *self.crumbs(category)]
        )
        account = [("/user.php", "登录"), ("/flow.php", "查看购物车")]
        return self.document(
            f"{title}_炉边百货",
            f"""<div class="block"><a href="/" name="top">
            <img src="/logo.gif"></a>{row(account)}</div>
            <div id="mainNav">{row([("/", "首页"), *self.ARTICLES[4:]])}</div>
            <div class="block box"><div id="ur_here">当前位置: {trail}</div></div>
            <div class="block">
            <div class="AreaL"><div id="category_tree">{tree}</div>
            <div class="box"><div class="top10Tit">销售排行</div>
            <div class="top10List">{best}</div></div></div>
            <div class="AreaR">{content}</div></div>
            <div class="helpTitBg">{row(self.ARTICLES[:4])}</div>
            <div id="footer">© 炉边百货</div>""",
        )

    def card(self, item):
        url = self.item_url(item)
        return f"""<div class="goodsItem">
            {anchor(url, f'<img src="/images/{item.id}_thumb.jpg" alt="{item.chinese}">')}
            <br><p>{anchor(url, item.chinese, f' title="{item.chinese}"')}</p>
            市场价<font class="market_s">￥{item.price + 30}元</font><br>
            本店价<font class="shop_s">￥{item.price}元</font><br>
            <a href="javascript:collect({item.id});">收藏</a> |
            <a href="javascript:addToCart({item.id})">购买</a></div>"""

    def home(self):
        cards = "".join(map(self.card, self.goods.items[4:8]))
        return self.frame("首页", f'<div class="box"><h2>精品推荐</h2><div>{cards}</div></div>')

    def listing(self, url, title, category, items, number, pages, span):
        filters = [(f"{url}&brand={n}{PLAIN}", name) for n, name, _ in self.brands() if n]
        filters += [
            (f"{url}&price_min={n}00&price_max={n + 1}00", f"{n}00 - {n + 1}00") for n in (1, 2)
        ]
        orders = [(f"{url}{PLAIN}&page=1&sort={by}&order=ASC", "<img src=s.gif>") for by in "ab"]
        numbers = "".join(
            f'<span class="page_now">{n}</span>' if n == number else anchor(to, f"[{n}]")
            for n, to in pages.items()
        )
        if number < len(pages):
            numbers += anchor(pages[number + 1], "下一页", ' class="next"')
        return self.frame(
            title,
            f"""<div class="box"><h3>商品筛选</h3><div class="screeBox">
            {" ".join(anchor(*f) for f in filters)}</div>
            </div><div class="box"><h3>商品列表 {"".join(anchor(*order) for order in orders)}</h3>
            <div class="centerPadd">{"".join(map(self.card, items))}</div></div>
            <div id="pager" class="pagebar"><span>总计 <b>{span[2]}</b> 个记录</span>{numbers}
            </div>""",
            category,
        )

    def product(self, item):
        return self.frame(
            item.chinese,
            f"""<div id="goodsInfo"><div class="imgInfo"><img src="/images/{item.id}.jpg"></div>
            <div class="textInfo"><form><div class="clearfix"><p class="f_l">{item.chinese}</p>
            <p class="f_r">
            {anchor(f"/goods.php?id={self.goods.items[0].id}", "<img alt=prev src=up.gif>")}</p>
            </div>
            <ul><li><strong>商品货号：</strong>{item.sku}</li>
            <li><strong>商品库存：</strong>{"12 台" if item.in_stock else "缺货"}</li>
            <li><strong>市场价格：</strong><font class="market">￥{item.price + 30}元</font><br>
            <strong>本店售价：</strong><font class="shop">￥{item.price}元</font></li>
            <li><a href="javascript:addToCart({item.id})">
            <img src="/bnt_cat.gif"></a></li></ul></form></div></div>
            <div class="box"><h2>商品描述：</h2><p>选用上好材料，由自家工坊手工制作，经久耐用。</p>
            </div>""",
            item.categories[0],
        )
