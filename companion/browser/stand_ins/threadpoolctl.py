"""A worker has one thread anyway."""


def threadpool_limits(limit: int) -> None:
    pass
