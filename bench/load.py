"""The real handlers under load: python -m bench.load [--stored N] [--rate N ...] [--runs N]"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.stock import stock


def run(stocked, rate, seconds, seed):
    path = shutil.copy(stocked, stocked.with_name("run.db"))
    os.sync()
    command = [sys.executable, "-m", "bench.traffic"]
    command += map(str, (rate, seconds, seed, time.time()))
    environment = os.environ | {"TABLEWARDEN_DB": str(path)}
    return json.loads(subprocess.check_output(command, env=environment))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=10_000)
    parser.add_argument("--rate", type=int, nargs="+", default=[30], help="moves a second")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--folder", type=Path, help="keep the stocked databases here")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        stocked = stock(given.folder or Path(scratch), given.stored)
        for rate in given.rate:
            runs = [run(stocked, rate, given.seconds, seed) for seed in range(given.runs)]
            print(
                f"{given.stored} stored ({stocked.stat().st_size >> 20} MiB), {rate} moves a second"
            )
            for name in runs[0]:
                values = [each[name] for each in runs]
                print(f"  {name}: {median(values)} ({min(values)} to {max(values)})", flush=True)
