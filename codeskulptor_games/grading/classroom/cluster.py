"""Marks on a Dask cluster. Each worker keeps a crew like the local one, and shares no disk."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any

from ...errors import SkulptorError
from .crew import Crew, Markers
from .job import Outcome
from .marker import Setup
from .work import Work

_PATIENCE_SECONDS = 30
_RECOUNT_SECONDS = 5
_crews: dict[str, Crew] = {}  # on a worker, by run
_lock = threading.Lock()


@contextmanager
def cluster_markers(setup: Setup, address: str) -> Iterator[Markers]:
    with _connected(address) as client:
        cluster = _Cluster(client, setup, address)
        try:
            cluster.check()
            yield Markers(cluster.submit, cluster.count)
        finally:
            cluster.dismiss()


def _connected(address: str) -> Any:
    try:
        import dask.config
        import distributed
    except ImportError:
        raise SkulptorError(
            '--scheduler needs Dask: install with the extra, ".[cluster]".'
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # we say it in one sentence
    if not address.strip():  # Dask would start a cluster of its own, with a dashboard
        raise SkulptorError("--scheduler needs an address, such as tcp://127.0.0.1:8786.")
    seconds = dask.config.get("distributed.comm.timeouts.connect")
    client: Any = distributed.Client
    try:
        return client(address, timeout=seconds, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise SkulptorError(f"Cannot reach a Dask scheduler at {address}: {error}.") from None


class _Cluster:
    def __init__(self, client: Any, setup: Setup, address: str) -> None:
        self._client, self._address, self._run = client, address, os.urandom(8).hex()
        self._setup = setup
        self._executor = client.get_executor(pure=False)
        self._count, self._counted = 1, -float(_RECOUNT_SECONDS)

    def check(self) -> None:
        """A worker that joins later checks itself before its first job."""
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError:
            raise SkulptorError(f"The scheduler at {self._address} has no workers.") from None
        # A task, unlike scattered data, is run again if the workers that held its result die.
        self._sent_setup = self._client.submit(Setup._make, _Opaque(self._setup), pure=False)
        for worker in self._client.nthreads():
            wish = {"workers": [worker], "allow_other_workers": True, "pure": False}
            self._client.submit(_check, self._run, self._sent_setup, **wish).result()

    def submit(self, work: Work) -> Future[Outcome | None]:
        from distributed import KilledWorker

        result = Future[Outcome | None]()

        def pass_on(done: Future[Outcome | None]) -> None:
            try:
                result.set_result(done.result())
            except KilledWorker:
                result.set_result(None)
            except SkulptorError as refusal:
                result.set_exception(refusal)
            except BaseException as error:
                result.set_exception(self._lost(error))

        try:
            self._executor.submit(
                _judge, self._run, self._sent_setup, _Opaque(work)
            ).add_done_callback(pass_on)
        except Exception as error:
            raise self._lost(error) from None
        return result

    def count(self) -> int:
        if time.monotonic() > self._counted + _RECOUNT_SECONDS:
            with suppress(OSError):
                self._count = max(1, sum(self._client.nthreads().values()))
            self._counted = time.monotonic()
        return self._count

    def dismiss(self) -> None:
        if self._client.status == "running":
            with suppress(OSError):
                self._executor.shutdown(wait=False)
                self._client.run(_dismiss, self._run, on_error="ignore")

    def _lost(self, error: BaseException) -> SkulptorError:
        what = type(error).__name__
        return SkulptorError(f"The cluster at {self._address} failed ({what}): run it again.")


class _Opaque:
    """Dask looks inside tuples and dicts for tasks and keys, and a student names the files."""

    def __init__(self, fields: tuple[Any, ...]) -> None:
        self._fields = fields

    def __iter__(self) -> Iterator[Any]:
        return iter(self._fields)


def _crew(run: str, setup: Setup) -> Crew:
    with _lock:
        return _crews.setdefault(run, Crew(setup))


def _check(run: str, setup: Setup) -> None:
    _crew(run, setup).check()


def _judge(run: str, setup: Setup, work: _Opaque) -> Outcome | None:
    return _crew(run, setup).judge(Work._make(work))


def _dismiss(run: str) -> None:
    if crew := _crews.pop(run, None):
        crew.close()
