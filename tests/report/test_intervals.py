"""Run with -s to see the coverage figures."""

import random

import pytest

from passglot.metrics import pass_at_k
from passglot.report.intervals import paired_difference, rate

TRIALS = 2000
# Problems, samples of each, and the beta distribution of the problems' true rates.
WORLDS = [
    (164, 1, 1, 1),
    (164, 1, 0.3, 6),
    (164, 20, 0.3, 0.3),
    (164, 20, 0.05, 2),
    (20, 1, 1, 1),
    (20, 20, 0.1, 1.5),
    (500, 5, 3, 0.3),
]


def passes(chance, samples, generator):
    return sum(generator.random() < chance for _ in range(samples))


def assert_covers(truth, estimates, most=0.975):
    coverage = sum(low <= truth <= high for _, low, high in estimates) / TRIALS
    print(f" coverage {coverage:.1%}")
    assert 0.935 <= coverage <= most


@pytest.mark.parametrize(("problems", "samples", "a", "b"), WORLDS)
def test_pass_at_1_interval_covers_the_true_rate(problems, samples, a, b):
    generator = random.Random(1)

    def trial():
        chances = (generator.betavariate(a, b) for _ in range(problems))
        return rate([passes(chance, samples, generator) / samples for chance in chances])

    assert_covers(a / (a + b), [trial() for _ in range(TRIALS)])


def test_pass_at_10_interval_covers_the_true_rate():
    generator = random.Random(1)

    def trial():
        chances = (generator.random() / 4 for _ in range(164))
        return rate([pass_at_k(20, passes(chance, 20, generator), 10) for chance in chances])

    # The mean of 1 - (1 - p)^10 for p uniform on [0, 1/4].
    assert_covers(1 - 4 * (1 - 0.75**11) / 11, [trial() for _ in range(TRIALS)])


@pytest.mark.parametrize(("problems", "samples"), [(164, 1), (164, 10), (30, 1)])
def test_difference_interval_covers_the_true_difference(problems, samples):
    generator = random.Random(1)

    def trial():
        chances = [generator.betavariate(0.5, 0.5) for _ in range(problems)]
        after = [passes(chance, samples, generator) / samples for chance in chances]
        before = [passes(chance**2, samples, generator) / samples for chance in chances]
        return paired_difference(after, before)

    # This distribution has E[p] = 1/2 and E[p^2] = 3/8.
    assert_covers(1 / 8, [trial() for _ in range(TRIALS)])


def test_one_sample_a_problem_gives_the_agresti_coull_interval():
    # Centre (15 + 1.92) / 53.84 = 0.3143, margin 1.96 * sqrt(0.3143 * 0.6857 / 53.84) = 0.1240.
    assert rate([1] * 15 + [0] * 35) == pytest.approx((0.3, 0.1903, 0.4383), abs=1e-4)


def test_a_score_of_zero_is_not_certain():
    value, low, high = rate([0] * 20)
    assert (value, low) == (0, 0)
    assert high > 0.15


def test_pairing_detects_what_separate_intervals_do_not():
    before, after = [1] * 80 + [0] * 84, [1] * 90 + [0] * 74
    assert rate(before).high > rate(after).low
    assert paired_difference(after, before).excludes_zero
    assert not paired_difference(before, before).excludes_zero
