"""Processes that do heavy work, one job at a time, so that it holds no page thread and no GIL.

Each starts when it is first needed, and ends when it has been idle or its server has gone.
"""

import logging
import math
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from multiprocessing.connection import Connection
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, NamedTuple

import django
from django.db import close_old_connections

IDLE_SECONDS = 300

logger = logging.getLogger(__name__)

# The only way that Windows has. Forking is also unsafe on macOS, and anywhere with threads.
_spawning = multiprocessing.get_context("spawn")


class Busy(Exception):
    """Too much is waiting already. It should take about `seconds`."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = max(math.ceil(seconds), 1)


class Failed(Exception):
    """The job raised an error, which is in the log, or its process was killed."""


class _Job(NamedTuple):
    work: Callable[[], Iterable[Any] | None]
    seconds: float
    deliver: Callable[[Any], object]
    done: Future[None]


class Background:
    """One process, and the queue for it."""

    def __init__(self, name: str, most_jobs: int) -> None:
        self.name, self.most_jobs = name, most_jobs
        self._unfinished: list[_Job] = []
        self._queue: SimpleQueue[_Job] = SimpleQueue()
        self._lock = Lock()
        self._process: _Process | None = None
        self._feeder = Thread(target=self._feed, name=name, daemon=True)

    def submit(
        self,
        work: Callable[[], Iterable[Any] | None],
        seconds: float,
        deliver: Callable[[Any], object] = lambda _item: None,
    ) -> Future[None]:
        """Have `work` called there. It must pickle, and should take about `seconds`.

        Whatever it yields is passed to `deliver` here, in another thread.
        """
        job = _Job(work, seconds, deliver, Future())
        with self._lock:
            if len(self._unfinished) >= self.most_jobs:
                raise Busy(sum(earlier.seconds for earlier in self._unfinished))
            self._unfinished.append(job)
            if not self._feeder.is_alive():
                self._feeder.start()
        self._queue.put(job)
        return job.done

    def _feed(self) -> None:
        while True:
            try:
                self._run(self._queue.get(timeout=IDLE_SECONDS))
            except Empty:
                self._stop()

    def _run(self, job: _Job) -> None:
        try:
            if self._process is None or not self._process.is_alive():
                self._process = _Process(self.name)
            self._process.run(job)
        except Exception as error:
            self._stop()
            self._finish(job).set_exception(Failed(repr(error)))
        else:
            self._finish(job).set_result(None)

    def _stop(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None

    def _finish(self, job: _Job) -> Future[None]:
        with self._lock:
            self._unfinished.remove(job)
        return job.done


class _Process:
    def __init__(self, name: str) -> None:
        self._pipe, theirs = _spawning.Pipe()
        self._process = _spawning.Process(target=_serve, args=[theirs], name=name, daemon=True)
        self._process.start()
        theirs.close()
        self.is_alive = self._process.is_alive

    def run(self, job: _Job) -> None:
        self._pipe.send(job.work)
        while (item := self._pipe.recv()) is not None:
            job.deliver(item)

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _serve(pipe: Connection) -> None:
    """The background process itself. After an error it ends, and the next job gets a new one."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches it too, but is for the server.
    Thread(target=_end_with_server, daemon=True).start()
    django.setup()
    try:
        while True:
            _do(pipe.recv(), pipe)
    except (EOFError, ConnectionError):
        return
    except Exception:
        logger.exception("A background job failed")


def _do(work: Callable[[], Iterable[Any] | None], pipe: Connection) -> None:
    close_old_connections()
    for item in work() or ():
        pipe.send(item)
    pipe.send(None)


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(1)


# Apart, so that a page waits for no export, and an export for no import.
PAGES = Background("pages", most_jobs=24)
SLOW_REQUESTS = Background("slow requests", most_jobs=6)
IMPORTS = Background("imports", most_jobs=4)
