"""The improved grey-wolf optimiser beside the plain one and random search, on standard functions.

    python benchmarks/optimiser.py

Each function's least value, 0, is moved to a random place: the optimiser drifts towards the
origin, and would be flattered by finding it there.
"""

import numpy as np

from forumspider_gui.topic.wolves import hunt

DIMENSIONS, WOLVES, ROUNDS, RUNS = 10, 30, 500, 30
METHODS = ("improved", "plain", "random")


def sphere(x: np.ndarray) -> np.ndarray:
    return (x**2).sum(axis=1)


def rosenbrock(x: np.ndarray) -> np.ndarray:
    x = x + 1
    return (100 * (x[:, 1:] - x[:, :-1] ** 2) ** 2 + (x[:, :-1] - 1) ** 2).sum(axis=1)


def rastrigin(x: np.ndarray) -> np.ndarray:
    return (x**2 + 10 - 10 * np.cos(2 * np.pi * x)).sum(axis=1)


def ackley(x: np.ndarray) -> np.ndarray:
    bowl = 20 * np.exp(-0.2 * np.sqrt((x**2).mean(axis=1)))
    return 20 + np.e - bowl - np.exp(np.cos(2 * np.pi * x).mean(axis=1))


def griewank(x: np.ndarray) -> np.ndarray:
    return 1 + sphere(x) / 4000 - np.cos(x / np.sqrt(np.arange(x.shape[1]) + 1)).prod(axis=1)


FUNCTIONS = {
    "sphere": (sphere, 100.0),
    "rosenbrock": (rosenbrock, 30.0),
    "rastrigin": (rastrigin, 5.12),
    "ackley": (ackley, 32.0),
    "griewank": (griewank, 600.0),
}


def least_found(name: str, method: str, seed: int, rounds: int = ROUNDS) -> float:
    function, span = FUNCTIONS[name]
    random = np.random.default_rng(seed)
    centre = random.uniform(-span / 2, span / 2, DIMENSIONS)
    if method == "random":
        tries = random.uniform(-span, span, (WOLVES * (rounds + 1), DIMENSIONS))
        return float(function(tries - centre).min())
    return -hunt(
        lambda pack: -function(pack - centre),
        DIMENSIONS,
        span=span,
        wolves=WOLVES,
        rounds=rounds,
        random=random,
        improved=method == "improved",
    )[1]


def main() -> None:
    print(f"| Median of {RUNS} runs | {' | '.join(METHODS)} |\n|---|--:|--:|--:|")
    for name in FUNCTIONS:
        found = ([least_found(name, method, seed) for seed in range(RUNS)] for method in METHODS)
        print(f"| {name} | {' | '.join(f'{np.median(runs):.3g}' for runs in found)} |")


if __name__ == "__main__":
    main()
