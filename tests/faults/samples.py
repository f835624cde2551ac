"""For each parser, the pieces that its inputs are made of. In this order they are a sound one."""

PIECES = {
    "html": """<html lang="en"><head>|<meta charset="gbk">|<base href="/f/">|<title>A - B</title>
        |<style>.x{display:none}</style>|<script type="application/ld+json">
        |{"@type":"Product","name":"Kettle","offers":{"price":"5.50"}}|</script>|<body>|<nav>
        |<a href="/">Home</a>|</nav>|<h1>|Kettle|</h1>|<div class="post" id="p1">
        |<a class="author" href="/u/1">Ann</a>|<time datetime="2024-03-01T10:00:00Z">|3 hours ago
        |</time>|<div class="message">|A bird builds its nest.|<blockquote>|Bo wrote:|</blockquote>
        |<br>|<img src="/attachments/1.jpg">|</div>|</div>|<div class="post" id="p2">
        |<a href="/u/2">陈</a>|发表于 2024-3-2 10:00|<div class="message">鸟在筑巢。</div></div>
        |<table>|<tr>|<td>|<a href="/t/2">Another thread</a>|<td>12|</table>|<ul>|<li>
        |<b itemprop="price" content="5.5">$5.50</b>|<del>¥1,299</del>|In stock|</ul>
        |<button>Add to cart</button>|<div class="pagination"><b>1</b>|<a href="?page=2">2</a>
        |<a rel="next" href="?page=2">Next</a>|<p hidden>|<pre>|<p style="font-size:2em">|&#0;""",
    "address": "https:|//|ann:pw@|例子.中国|[::1]|:80|/|..|%2e|%|帖|;jsessionid=1|?|a=1|&|=|#|\\| ",
    "dates": """Posted |Mon |31|/|02|-|.|2024|9999|0| |at |23:59|:60|pm|T|Z|+08:00|Feb|May |年|月|日
        |昨天|半|小时|前|3 |days|years| ago|İ|²|٣|1700000000""",
    "prices": "US|$|1|,|299|.|50| |-|€|¥|元|万|EUR|0|'|e9|NaN|²|٣|\u00a0",
    "css": """@media |(min-width:|40|em|)|{|.a|#b|>|,|[c]|:not(|display|:|none|!important|;
        |font-size:|1e999|px|%|color:|rgb(|hsl(|#fff|border:|}|/*|*/|"|\\""",
    "sitemap": """<?xml version="1.0"?>|<!DOCTYPE a [<!ENTITY e "x">]>|<urlset>|<url>|<loc>
        |http://a.invalid/|&e;|</loc>|<lastmod>|2024-03-01|</lastmod>|</url>|<!-- -->|<?pi?>
        |<sitemapindex>|<sitemap>|<x:loc>|</urlset>""",
    "cookies": """#HttpOnly_|.a.invalid|\t|TRUE|\t/\t|FALSE|\t1999999999\t|sid\t|1|\r|[|{
        |"name":"a",|"value":|"domain":"a.invalid",
        |"expirationDate":|1e999|null|"\\ud800"|}|]|Cookie: |=|;""",
    "seeds": """Address|,|Name|\r|http://|a.invalid|/t?a=1|;|\t|"|www.|例子.中国|<a href="|">|[|](|)
        |=HYPERLINK("|\0|<plist>|bplist00|PK\x03\x04""",
    "discourse": """{|"id":1,|"title":"A",|"categories":[{"id":1,"name":"B"}],
        |"topic_list":{"topics":[{"id":1,"title":"A"}]},|"post_stream":{|"stream":[1],|"posts":[
        |{"id":1,"post_number":1,|"created_at":"2024-03-01T10:00:00Z",|"cooked":"|<p>Hi</p>
        |<aside class='quote'><blockquote>x</blockquote></aside>|<img class='emoji' alt=':a:'>
        |"}|]|}|}""",
    "search": """bird| |"|鸟巢|鳥|*|-|,|。|AND|NEAR(|:|^|C++|İ|ß|ﬁ|\u0301|😀|\0|\x1f""",
    "phrases": """Finished with |1,088| posts| in |; |3| could not be read|.| |, | or |No|{1}|\\1
        |: back in stock|İ""",
}
PIECES = {name: text.replace("\n        ", "").split("|") for name, text in PIECES.items()}
