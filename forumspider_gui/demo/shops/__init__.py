"""The two sample shops: Harbour Goods in English, and 青禾百货 in Chinese."""
