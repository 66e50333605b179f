"""A pupil's work, which waits in the server for as long as the disk refuses it, whatever becomes of their session."""

from pathlib import Path

from tutor.learning.progress.store import Store


def is_refused(store: Store) -> bool:
    """Seen from another thread, a store is also behind during each move, but then it has nothing to tell."""
    return store.is_behind and store.notice is not None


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
        store = self._store
        return store is not None and is_refused(store)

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
