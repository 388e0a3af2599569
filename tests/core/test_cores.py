import concurrent.futures

from printkit import cores


def test_a_large_machine_gets_a_pool_that_windows_allows(monkeypatch):
    sizes = []

    def threads_instead(workers, *setup):
        sizes.append(workers)
        return concurrent.futures.ThreadPoolExecutor(2)

    monkeypatch.setattr(cores, "cores", lambda: 128)
    monkeypatch.setattr(concurrent.futures, "ProcessPoolExecutor", threads_instead)
    assert list(cores.parallel_map(abs, range(-300, 0))) == list(range(300, 0, -1))
    assert sizes == [61]
