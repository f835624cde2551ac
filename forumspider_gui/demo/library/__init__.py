"""The sample library: short articles in English and Chinese, for topic crawls."""
