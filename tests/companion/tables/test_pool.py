import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from components.workers import OverdueError, Pool, WorkerError


def test_a_pool_outlives_its_worker_and_starts_none_once_closed():
    with closing(Pool(1)) as pool:
        with pytest.raises(WorkerError, match="ended before it had finished"):
            pool.run(os._exit, 1)
        with pytest.raises(ZeroDivisionError):
            pool.run(divmod, 1, 0)
        assert pool.run(pow, 2, 5) == 32
    with pytest.raises(WorkerError):
        pool.run(pow, 2, 5)


def test_a_job_past_its_deadline_is_stopped_and_the_next_gets_a_new_worker(monkeypatch):
    with closing(Pool(1)) as pool:
        first = pool.run(os.getpid)
        with monkeypatch.context() as patch:
            patch.setattr(pool, "_seconds", 0.05)
            with pytest.raises(OverdueError, match=r"stopped after 0\.05 seconds"):
                pool.run(time.sleep, 600)
        assert pool.run(os.getpid) != first


def test_closing_does_not_wait_for_a_job():
    pool = Pool(1)
    with ThreadPoolExecutor(1) as request:
        job = request.submit(pool.run, time.sleep, 600)
        while not pool._busy:
            assert not job.done()
        pool.close()
        assert isinstance(job.exception(timeout=30), WorkerError)
