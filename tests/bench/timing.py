"""What the benchmarks share: running a command under a clock, and a table of results."""
import os
import statistics
import subprocess
import sys
import time

PTUTOR = os.path.abspath(os.environ["PTUTOR"])
ROUNDS = int(os.environ.get("ROUNDS", "5"))


def command(*arguments):
    """Runs a whole process, and returns what it printed."""
    done = subprocess.run(list(map(str, arguments)), capture_output=True, check=False)
    if done.returncode not in (0, 1):
        sys.exit(f"{arguments}: {done.stderr.decode()}")
    return done.stdout


def megabytes(*arguments):
    """The peak memory of a process. GNU time starts it, since a child of ours begins as large."""
    done = subprocess.run(["time", "-f", "%M", *map(str, arguments)], stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, check=False)
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def race(*jobs, rounds=ROUNDS, rest=0.15, warm=False):
    """Runs the jobs in turn, several times. Returns each one's median seconds and last result.

    With `warm` each timed run follows an untimed one. A virtual machine hands memory that has lain
    free back to its host, and whichever job next wants much of it waits to get it again.
    """
    times, results = [[] for _ in jobs], [None] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            if warm:
                job()
            time.sleep(rest)  # until the last job's threads have stopped spinning
            start = time.perf_counter()
            results[index] = job()
            times[index].append(time.perf_counter() - start)
    return [statistics.median(each) for each in times], results


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def headings(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def ms(seconds):
    return f"{seconds * 1000:.1f} ms" if seconds < 0.1 else f"{seconds * 1000:,.0f} ms"
