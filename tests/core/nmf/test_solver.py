import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ownvoice.arrays import unit_sum
from ownvoice.nmf.noise import separate
from ownvoice.nmf.solver import Atoms, solve, update_atoms

seeds = st.integers(0, 10_000)


def problem(seed, frames=5, atoms=7, features=11):
    rng = np.random.default_rng(seed)
    return (
        unit_sum(rng.random(shape, dtype=np.float32) + 0.01)
        for shape in ((frames, features), (atoms, features), (frames, atoms))
    )


def equation_13(X, A, H, penalties, iterations):
    """As printed, one element at a time: X is features by frames and A is features by atoms."""
    H = H.astype(float)
    for _ in range(iterations):
        AH = A @ H
        for j, frame in np.ndindex(H.shape):
            H[j, frame] *= sum(A[d, j] * X[d, frame] / AH[d, frame] for d in range(len(X))) / (1 + penalties[j])
    return H


@given(seeds)
def test_the_solver_matches_the_papers_update_with_a_penalty_on_speech_alone(seed):
    frames, atoms, start = problem(seed)
    parts = [Atoms(atoms[:4], 0.15), Atoms(atoms[4:])]
    fast = np.hstack(solve(frames, parts, iterations=12, start=[start[:, :4], start[:, 4:]]))
    naive = equation_13(frames.T, atoms.T, start.T, [0.15] * 4 + [0] * 3, 12)
    assert fast.dtype == np.float32
    np.testing.assert_allclose(fast, naive.T, rtol=1e-3, atol=1e-6)


@given(seeds)
def test_a_shortlist_gives_what_each_frames_own_dictionary_would(seed):
    frames, atoms, _ = problem(seed)
    picks = np.random.default_rng(seed).random((5, 7)).argsort(axis=1)[:, :3]
    [batched] = solve(frames, [Atoms(atoms[picks])], iterations=10)
    for frame in range(5):
        naive = equation_13(frames[[frame]].T, atoms[picks[frame]].T, np.full((3, 1), 1 / 3), [0] * 3, 10)
        np.testing.assert_allclose(batched[frame], naive[:, 0], rtol=1e-3, atol=1e-6)


@given(seeds)
def test_the_objective_never_rises(seed):
    frames, atoms, _ = problem(seed)
    costs = []
    for iterations in range(8):
        [activity] = solve(frames, [Atoms(atoms, 0.15)], iterations=iterations)
        mix = activity @ atoms
        costs.append((frames * np.log(frames / mix) - frames + mix).sum() + 0.15 * activity.sum())
    assert (np.diff(costs) < 1e-5).all()


def test_the_dictionary_update_matches_equation_5():
    frames, atoms, activity = problem(0)
    X, A, H = frames.T, atoms.T, activity.T
    expected = A * (H @ (X / (A @ H)).T / H.sum(axis=1, keepdims=True)).T
    np.testing.assert_allclose(update_atoms(frames, atoms, activity), expected.T, rtol=1e-4)


def test_zeros_give_no_nan():
    frames, atoms, _ = problem(0)
    frames[0] = atoms[0] = atoms[:, 0] = 0
    assert np.isfinite(solve(frames, [Atoms(atoms)], iterations=50)[0]).all()


def test_noise_atoms_take_the_noise_and_leave_the_speech():
    speech, noise = np.float32([[1, 1, 0, 0]]) / 2, np.float32([[0, 1, 1, 1]]) / 3
    _, share = separate(0.5 * speech + 0.5 * noise, speech, noise, iterations=200)
    np.testing.assert_allclose(share[0], [0, 0.44, 1, 1], atol=0.03)
