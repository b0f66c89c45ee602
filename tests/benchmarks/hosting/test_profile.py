from benchmarks.hosting.profile import shares


def test_a_function_that_calls_itself_is_counted_once_in_a_sample():
    own, within = shares(["view (a.py);draw (b.py);draw (b.py) 3", "view (a.py) 1"])

    assert own == {"draw (b.py)": 3, "view (a.py)": 1}
    assert within == {"draw (b.py)": 3, "view (a.py)": 4}
