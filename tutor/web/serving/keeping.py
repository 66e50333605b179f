"""A pupil's work, which waits in the server for as long as the disk refuses it, whatever becomes of their session."""

from pathlib import Path

from tutor.learning.progress.store import Store


class _LastingStore(Store):
    def close(self) -> None:
        self.retry()


class Keeper:
    """Any thread may ask `is_refused`. The rest is for the thread of the pupil's visit."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._store: Store | None = None

    @property
    def is_refused(self) -> bool:
        """A store is also behind for a moment during each move, but then it has nothing to tell."""
        store = self._store
        return store is not None and store.is_behind and store.notice is not None

    def open(self) -> Store:
        store = self._store = self._store or _LastingStore(self._path)
        store.refresh()
        return store

    def retry(self) -> None:
        if self._store:
            self._store.retry()

    def close(self) -> None:
        """A last try, after which `is_refused` tells whether anything was lost."""
        if self._store:
            Store.close(self._store)
