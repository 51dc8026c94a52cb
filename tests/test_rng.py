"""Saves hold only a seed, so these figures may never change."""

from collections import Counter

from engine.rng import Rng, derive_seed


def test_the_generator_is_pinned():
    rng = Rng(7)
    assert [rng.below(1000) for _ in range(5)] == [223, 714, 406, 614, 473]
    assert rng.fraction() == 0.8848211655005586


def test_the_shuffle_is_pinned():
    cards = list(range(12))
    Rng(7).shuffle(cards)
    assert cards == [0, 8, 9, 11, 10, 1, 6, 3, 5, 4, 7, 2]


def test_derived_seeds_are_pinned_and_fit_javascript():
    assert derive_seed(7, "bot", 0) == 4442667774603306
    assert all(0 <= derive_seed(n) < 2**53 for n in range(100))


def test_every_order_is_as_likely_even_from_neighbouring_seeds():
    orders = Counter()
    for seed in range(12_000):
        cards = list("abcd")
        Rng(seed).shuffle(cards)
        orders["".join(cards)] += 1
    chi_square = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert len(orders) == 24
    assert chi_square < 49.7  # 23 degrees of freedom, at one in a thousand


def test_weights_are_followed():
    rng = Rng(1)
    picks = Counter(rng.weighted("abc", [3, 0, 1]) for _ in range(4000))
    assert picks["b"] == 0
    assert 2900 < picks["a"] < 3100
