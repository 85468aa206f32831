"""The choices that the driver makes, apart from Ray."""

from collections import Counter

from passglot.cluster.backlog import LARGEST_BATCH, LOSSES_TO_GIVE_UP, Backlog
from passglot.cluster.dispatch import choose_language
from passglot.ledger import Job


def backlog_of(count):
    return Backlog((Job(b"%d" % n, n, "", 1) for n in range(count)), count)


def test_batches_follow_the_measured_cost_and_shrink_at_the_end():
    backlog = backlog_of(10_000)
    sizes = []
    while backlog.waiting:
        batch = backlog.take(0.5, slots=4)
        backlog.finish(batch, len(batch), 0.01 * len(batch))
        sizes.append(len(batch))
    assert sum(sizes) == 10_000
    assert (sizes[0], max(sizes), sizes[-1]) == (3, 50, 1)


def test_batches_are_bounded():
    backlog = backlog_of(1_000_000)
    assert len(backlog.take(1e9, slots=1)) == LARGEST_BATCH


def test_program_that_ends_its_worker_costs_no_other():
    backlog, judged, hopeless, losses = backlog_of(200), [], [], 0
    while backlog.waiting:
        batch = backlog.take(5, slots=1)
        if any(job.entry == 7 for job in batch):
            hopeless += backlog.lose(batch)
            losses += 1
        else:
            backlog.finish(batch, 1, 0.1)  # the rest were not started
            judged.append(batch[0].entry)
    assert ([job.entry for job in hopeless], losses) == ([7], LOSSES_TO_GIVE_UP)
    assert sorted(judged) == [n for n in range(200) if n != 7]


def test_free_slot_prefers_its_nodes_languages_and_then_the_most_work():
    backlogs = {"py": backlog_of(10), "scala": backlog_of(900), "rs": backlog_of(400)}
    nobody = Counter()
    assert choose_language(backlogs, {"py"}, nobody, nobody) == "py"
    assert choose_language(backlogs, {"lua"}, nobody, nobody) == "scala"
    assert choose_language(backlogs, set(), Counter(scala=2), nobody) == "rs"
    assert choose_language({"py": backlog_of(1)}, {"py"}, Counter(py=1), Counter(py=1)) is None
