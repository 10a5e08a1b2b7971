"""The memory of a server's processes, from Linux's /proc."""

import re
from pathlib import Path

from tests.support.sites import children_of


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024e-6


def peak_of_family(pid: int) -> float:
    """Of whichever has needed most: this process, or one that it started."""
    return max(map(peak_megabytes, [pid, *children_of(pid)]))
