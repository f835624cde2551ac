"""Turn fitted trees into the plain arrays that the program evaluates with numpy alone."""

import numpy as np


def pack(prefix: str, trees: list[tuple[np.ndarray, ...]], depth: int) -> dict[str, np.ndarray]:
    """A tree is its nodes' leaf flags, features, thresholds, left and right ids, and values."""
    sizes = [len(tree[0]) for tree in trees]
    roots = np.cumsum([0, *sizes[:-1]])
    is_leaf, feature, threshold, left, right, value = map(np.concatenate, zip(*trees, strict=True))
    offsets, own = np.repeat(roots, sizes), np.arange(sum(sizes))
    children = [np.where(is_leaf, own, side.astype(np.int64) + offsets) for side in (left, right)]
    arrays = {
        "roots": roots.astype(np.int32),
        "feature": np.where(is_leaf, 0, feature).astype(np.int16),
        "threshold": np.where(is_leaf, 0, threshold).astype(np.float32),
        "children": np.stack(children, axis=1).ravel().astype(np.int32),
        "value": np.where(is_leaf[:, None], value, 0).astype(np.float16),
        "depth": np.array(depth),
    }
    return {f"{prefix}.{name}": array for name, array in arrays.items()}


def pack_forest(prefix: str, forest) -> dict[str, np.ndarray]:
    grown = [estimator.tree_ for estimator in forest.estimators_]
    trees = [
        (
            tree.children_left < 0,
            tree.feature,
            tree.threshold,
            tree.children_left,
            tree.children_right,
            tree.value[:, 0] / len(grown),
        )
        for tree in grown
    ]
    return pack(prefix, trees, max(tree.max_depth for tree in grown))


def pack_boosted(prefix: str, booster) -> dict[str, np.ndarray]:
    trees, depth = [], 0
    for grown in booster.dump_model()["tree_info"]:
        nodes, rows = [(grown["tree_structure"], 0)], []
        for node, level in nodes:  # the list grows as it is walked
            depth = max(depth, level)
            if "leaf_value" in node:
                rows.append((True, 0, 0.0, 0, 0, [node["leaf_value"]]))
            else:
                left = len(nodes)
                rows.append((False, node["split_feature"], node["threshold"], left, left + 1, [0]))
                nodes += [(node["left_child"], level + 1), (node["right_child"], level + 1)]
        trees.append(tuple(map(np.array, zip(*rows, strict=True))))
    return pack(prefix, trees, depth)
