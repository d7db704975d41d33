from random import Random

from prometheus_client import Histogram

from arbitre.api.monitoring.metrics import _Durations


def test_durations_that_are_observed_together_fall_in_the_same_buckets_as_one_by_one():
    together, plain = (
        kind("seconds", "", buckets=(1, 2, 4), registry=None) for kind in (_Durations, Histogram)
    )
    durations = Random(0).choices([0, 0.5, 1, 1.5, 2, 4, 4.5, 99], k=50)
    for seconds in durations:
        plain.observe(seconds)
    together.observe_all(durations)
    ours, theirs = (
        [sample for sample in each.collect()[0].samples if not sample.name.endswith("_created")]
        for each in (together, plain)
    )
    assert ours == theirs
