"""The view of a flat page, as a 3x3 matrix. A point's last axis is its x and y."""

import numpy as np

from .pixels import Pixels


def projected(points: Pixels, view: Pixels) -> Pixels:
    lifted = points @ view[:, :2].T + view[:, 2]
    return lifted[..., :2] / lifted[..., 2:]


def fitted_view(sources: Pixels, targets: Pixels) -> Pixels | None:
    """By least squares. None if the points do not fix one, or it puts some of them behind the camera."""
    before, after = _centring(sources), _centring(targets)
    (x, y), (u, v) = projected(sources, before).T, projected(targets, after).T
    one, zero = np.ones_like(x), np.zeros_like(x)
    terms = np.hstack([[x, y, one, zero, zero, zero, -u * x, -u * y], [zero, zero, zero, x, y, one, -v * x, -v * y]])
    entries, _, rank, _ = np.linalg.lstsq(terms.T, np.hstack([u, v]), rcond=1e-8)
    if rank < 8 or (entries[6] * x + entries[7] * y).min() < -0.9:
        return None
    return np.linalg.inv(after) @ np.append(entries, 1).reshape(3, 3) @ before


def _centring(points: Pixels) -> Pixels:
    (x, y), size = points.mean(axis=0), float(points.std(axis=0).max())
    return np.array([[1, 0, -x], [0, 1, -y], [0, 0, size]]) / size


def area(outline: Pixels) -> float:
    return abs(float(_turn(outline, np.roll(outline, -1, axis=0)).sum())) / 2


def inside(points: Pixels, outline: Pixels) -> Pixels:
    """Whether each lies in a convex outline that runs clockwise on the screen."""
    return _turn(np.roll(outline, -1, axis=0) - outline, points[..., None, :] - outline).min(axis=-1) >= 0


def _turn(a: Pixels, b: Pixels) -> Pixels:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
