import threading

from hypothesis import given
from hypothesis import strategies as st
from threadpoolctl import threadpool_info, threadpool_limits

from ownvoice.progress import one_blas_thread, portion


@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 9), st.integers(0, 9)), max_size=30))
def test_a_portion_never_goes_back_or_past_its_end(reports):
    shown = [200]
    progress = portion(lambda _, done, total: shown.append(done), 0.2, 0.5)
    for stage, done, left in reports:
        progress(stage, done, done + left)
    assert shown == sorted(shown)
    assert shown[-1] <= 500


def test_blas_has_one_thread_until_the_last_user_leaves():
    def threads():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    entered, leave = threading.Event(), threading.Event()

    @one_blas_thread()
    def work():
        entered.set()
        leave.wait()

    with threadpool_limits(2, "blas"):
        before, other = threads(), threading.Thread(target=work)
        with one_blas_thread():
            other.start()
            entered.wait()
        during = threads()
        leave.set()
        other.join()
        assert (during, threads()) == ({1}, before)
