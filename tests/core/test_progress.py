import os
import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from ownvoice.progress import portion


@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 9), st.integers(0, 9)), max_size=30))
def test_a_portion_never_goes_back_or_past_its_end(reports):
    shown = [200]
    progress = portion(lambda _, done, total: shown.append(done), 0.2, 0.5)
    for stage, done, left in reports:
        progress(stage, done, done + left)
    assert shown == sorted(shown)
    assert shown[-1] <= 500


def test_blas_has_one_thread_until_the_last_user_leaves_and_then_the_callers_own():
    program = """
import threading
from threadpoolctl import threadpool_info
from ownvoice.progress import one_blas_thread

def show():
    print(*{pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"})

entered, leave = threading.Event(), threading.Event()
other = threading.Thread(target=one_blas_thread()(lambda: (entered.set(), leave.wait())))
show()
with one_blas_thread():
    other.start()
    entered.wait()
show()
leave.set()
other.join()
show()
"""
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "2"}
    before, during, after = subprocess.check_output([sys.executable, "-c", program], env=environment).split()
    assert (during, after) == (b"1", before)
