"""Running a model with ONNX Runtime, on this machine's processor and without telemetry."""

import os
from pathlib import Path
from typing import Any


def open_session(model: Path | bytes) -> Any:
    # It reports to its maker unless this is set before it loads; Windows needs the call below.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    threads = os.environ.get("OMP_NUM_THREADS", "")
    options.intra_op_num_threads = int(threads) if threads.isdigit() else 0
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
