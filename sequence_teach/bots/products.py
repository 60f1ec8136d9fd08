"""Matrix products that stay on the calling thread.

OpenBLAS shares a large product among threads, and on a busy machine then waits milliseconds for
one that has no core. Its limit on threads belongs to the whole process, a user's own code
included, so the evaluator leaves that alone and asks only for small products.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_MOST_MULTIPLICATIONS = 2**18  # that OpenBLAS does on one thread


def matmul(rows: NDArray[Any], matrix: NDArray[Any]) -> NDArray[Any]:
    """`rows @ matrix`, worked out a few rows at a time."""
    product = np.empty((len(rows), matrix.shape[1]), np.result_type(rows, matrix))
    if 1 in product.shape:  # some versions share out even a small vector; einsum uses no BLAS
        np.einsum("ij,jk->ik", rows, matrix, out=product)
        return product
    step = max(2, _MOST_MULTIPLICATIONS // matrix.size)
    for start in range(0, len(rows), step):
        block = slice(min(start, len(rows) - 2), start + step)  # never one row, which is a vector
        np.matmul(rows[block], matrix, out=product[block])
    return product
