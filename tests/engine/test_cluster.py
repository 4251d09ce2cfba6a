"""A Dask cluster on the loopback interface, with two worker processes."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from commands import differing

from diaries_nb.corpus.pipeline.build import build
from diaries_nb.engine.workers import Workers

distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=50, **options) as running:
        yield running


def test_a_worker_killed_in_mid_task_does_not_change_the_bytes(cluster, sample_run, sample_records, tmp_path):
    workers = [psutil.Process(nanny.pid) for nanny in cluster.workers.values()]
    with ThreadPoolExecutor() as thread:
        building = thread.submit(build, tmp_path, [sample_records], country="bo", scheduler=cluster.scheduler_address)
        while not building.done() and not ((tmp_path / "extracted").exists() and workers[0].children()):
            time.sleep(0.005)
        assert not building.done()
        workers[0].kill()
    assert differing(building.result().root, sample_run.root) == []


def test_a_crash_or_a_hang_on_the_cluster_costs_one_task(cluster):
    workers = Workers(2, 4, cluster.scheduler_address)
    results = dict(workers.map(time.sleep, [0, 600]))
    assert (results[0], "stopped after 4 s" in results[600].cause) == (None, True)
    assert "exit code 7" in dict(workers.map(os._exit, [7]))[7].cause
