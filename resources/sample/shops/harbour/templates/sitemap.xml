<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for path, modified in entries %}
  <url><loc>http://{{ shop.host }}{{ path }}</loc><lastmod>{{ modified.isoformat() }}+00:00</lastmod></url>
{% endfor %}
</urlset>
