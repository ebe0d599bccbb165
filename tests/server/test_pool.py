from threading import Event, get_ident
from time import sleep

from service.server.pool import PATIENCE_SECONDS, More, Pool
from tests.support.servers import wait_until


def test_jobs_run_in_order_on_one_thread_until_one_holds_it_up():
    pool, is_free = Pool(4), Event()
    quick = [pool.submit(lambda n: (n, get_ident()), n) for n in range(50)]
    [first] = {future.result()[1] for future in quick}

    held, behind = pool.submit(is_free.wait, 30), pool.submit(lambda _: get_ident(), None)
    wait_until(lambda: pool.relieve_if_held_up() or behind.done())
    assert (held.done(), behind.result() == first) == (False, False)

    is_free.set()
    assert held.result()
    assert {pool.submit(lambda _: get_ident(), n).result() for n in range(50)} == {behind.result()}
    assert isinstance(pool.submit(lambda n: 1 / n, 0).exception(), ZeroDivisionError)
    pool.shutdown(wait=True)


def test_a_job_with_more_to_do_goes_to_the_back_of_the_line():
    pool, is_free, turns = Pool(4), Event(), []

    def work(name):
        turns.append(name)
        return More(work, "relieved") if turns.count(name) < 3 else "done"

    pool.submit(is_free.wait, 30)
    futures = [pool.submit(work, name) for name in "ab"]
    is_free.set()
    assert [future.result() for future in futures] == ["done", "done"]
    assert "".join(turns) == "ababab"

    assert pool.submit(lambda name: pool.relieve() or work(name), "c").result() == "relieved"
    pool.shutdown(wait=True)


def test_a_thread_that_has_long_been_idle_is_not_held_up():
    pool, threads = Pool(4), set()
    for _ in range(5):
        future = pool.submit(lambda _: get_ident(), None)
        pool.relieve_if_held_up()
        threads.add(future.result())
        sleep(2 * PATIENCE_SECONDS)
    pool.shutdown(wait=True)
    assert len(threads) == 1


def test_a_thread_is_not_relieved_before_the_patience_is_over(monkeypatch):
    monkeypatch.setattr("service.server.pool.PATIENCE_SECONDS", 60)
    pool, has_started, is_free = Pool(4), Event(), Event()
    held = pool.submit(lambda _: (has_started.set(), is_free.wait(30), get_ident())[-1], None)
    behind = pool.submit(lambda _: get_ident(), None)
    has_started.wait(30)
    pool.relieve_if_held_up()
    is_free.set()
    threads = behind.result(), held.result()
    pool.shutdown(wait=True)
    assert threads[0] == threads[1]
