"""The names of the orders that a shop crawl takes."""

CLASS = "class"  # of a link, whose value is index, channel, list, content or other
# Of a product. The value is another product's id, or empty for all that it is grouped with.
SAME = "same_product"
DIFFERENT = "different_product"
