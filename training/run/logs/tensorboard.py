"""A run's metrics, for TensorBoard.

TensorBoard's own writer works in a thread, where a full disk gives a traceback and no clear error.
"""

import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tensorboard.compat.proto import event_pb2, summary_pb2
from tensorboard.summary.writer.record_writer import RecordWriter

_EVENTS: Any = event_pb2
_SUMMARIES: Any = summary_pb2


class TensorBoardLog:
    """A new file of events, which hides what earlier ones hold beyond `steps`."""

    def __init__(self, folder: Path, steps: int) -> None:
        folder.mkdir(exist_ok=True)
        self._path = folder / f"events.out.tfevents.{time.time_ns()}.{os.getpid()}"
        self._write(file_version="brain.Event:2")
        start = _EVENTS.SessionLog(status=_EVENTS.SessionLog.START)
        self._write(step=steps + 1, session_log=start)

    def add(self, group: str, metrics: Mapping[str, float], steps: int) -> None:
        """Write some metrics at this point of the run."""
        values = [{"tag": f"{group}/{name}", "simple_value": it} for name, it in metrics.items()]
        self._write(step=steps, summary=_SUMMARIES.Summary(value=values))

    def _write(self, **fields: Any) -> None:
        event = _EVENTS.Event(wall_time=time.time(), **fields)
        try:
            with self._path.open("ab") as file:
                RecordWriter(file).write(event.SerializeToString())
        except OSError as problem:
            problem.filename = str(self._path)
            raise
