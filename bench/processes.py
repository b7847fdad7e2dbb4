"""The memory and processor time of the bot together with its workers. Linux only."""

import os
import re
from pathlib import Path

_MAPPING = re.compile(
    r"^\S+-\S+ \S+ (\S+) \S+ (\d+).*?^Rss: +(\d+).*?^Anonymous: +(\d+)", re.MULTILINE | re.DOTALL
)


def with_workers(pid):
    """A process and its descendants."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for each in lists for child in each.read_text().split()]
    return [pid, *(each for child in children for each in with_workers(child))]


def _of_each(pid, name):
    return [Path(f"/proc/{each}/{name}").read_text() for each in with_workers(pid)]


def _total_mib(pid, field):
    # A worker that has just ended has no such field.
    return sum(map(int, re.findall(rf"{field}\s+(\d+)", "".join(_of_each(pid, "status"))))) / 1024


def summed_peaks_mib(pid):
    """Each process's peak, added up. Python and its libraries count again for every process."""
    return _total_mib(pid, "VmHWM:")


def own_mib(pid):
    """What the processes hold now that comes from no file, and so is not shared."""
    return _total_mib(pid, "RssAnon:")


def files_mib(pid):
    """Python, its libraries and other mapped files, each by the process that holds most."""
    most = {}
    for mappings in _of_each(pid, "smaps"):
        for offset, inode, resident, own in _MAPPING.findall(mappings):
            most[inode, offset] = max(most.get((inode, offset), 0), int(resident) - int(own))
    return sum(most.values()) / 1024


def cpu_seconds(pid):
    # User and system time, of each process and of its children that have ended.
    times = (stat.rpartition(")")[2].split()[11:15] for stat in _of_each(pid, "stat"))
    return sum(int(ticks) for each in times for ticks in each) / os.sysconf("SC_CLK_TCK")
