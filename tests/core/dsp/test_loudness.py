import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.dsp.loudness import limit
from tests.signals import vowel


@given(st.integers(0, 7999), st.floats(1, 50))
def test_the_limiter_tames_a_peak_and_leaves_the_rest(position, height):
    sound = vowel(1)
    sound[position] = height
    limited = limit(sound)
    assert np.abs(limited).max() <= 0.9501
    np.testing.assert_allclose(limited[9000:], sound[9000:], atol=1e-6)
