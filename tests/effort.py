"""How many cases a seeded test tries: a few in the inner loop, and all of them with `--full`."""

import math

full = False


def tries(count):
    return count if full else math.ceil(count / 10)


def some(cases, step=10):
    return list(cases)[:: 1 if full else step]
