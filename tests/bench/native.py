"""The native side of the benchmark: answers one JSON request per line, timing without imports."""

import gzip
import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import threadpoolctl
from sklearn import cluster, metrics

import cluster_validity
from data import make, write_csv
from reader import compare  # noqa: F401  (requested by name)

THREE = ("calinski_harabasz_score", "davies_bouldin_score", "silhouette_score")


def median_ms(work, repeats):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)


def blas():
    found = next(pool for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "blas")
    return f"{found['internal_api']} {found.get('architecture')}, {found['num_threads']} threads"


def write(path, shape):
    write_csv(path, *make(*shape))


def forms(path, folder):
    """One table in each form that costs the reader something different."""
    frame, text = pd.read_csv(path), Path(path).read_text()
    named = frame.assign(name=[f"row {at}, a" for at in frame.index])
    gappy = frame.copy()
    gappy.iloc[::97, 1] = None
    arff = "".join(f"@attribute {name} real\n" for name in frame) + "@data\n"
    contents = {
        "plain.csv": text.encode(),
        "quoted-text.csv": named.to_csv(index=False).encode(),
        "missing-cells.csv": gappy.to_csv(index=False).encode(),
        "decimal-commas.csv": frame.to_csv(index=False, sep=";", decimal=",").encode(),
        "spaces.txt": frame.to_string(index=False).encode(),
        "utf-16.txt": frame.to_csv(index=False, sep="\t").encode("utf-16"),
        "list.txt": str(frame.to_numpy().tolist()).encode(),
        "table.arff": (arff + text.partition("\n")[2]).encode(),
        "table.csv.gz": gzip.compress(text.encode()),
    }
    for name, data in contents.items():
        Path(folder, name).write_bytes(data)
    frame.to_excel(Path(folder, "table.xlsx"), index=False)
    return [*contents, "table.xlsx"]


def peer_file(path):
    def work():
        frame = pd.read_csv(path)
        points, labels = frame.iloc[:, :-1].to_numpy(), frame["cluster"].to_numpy()
        return [getattr(metrics, name)(points, labels) for name in THREE]

    return median_ms(work, 5)


def peer_sweep(path):
    points = pd.read_csv(path).iloc[:, :-1].to_numpy().copy()

    def work():
        for k in range(2, 11):
            labels = cluster.KMeans(k, n_init=10).fit_predict(points)
            for name in THREE:
                getattr(metrics, name)(points, labels)

    return median_ms(work, 3)


def library(name, shape, repeats, with_peer=True):
    points, labels = make(*shape)
    data = (
        (labels[::-1], labels)
        if "rand" in name or "mallows" in name or "info" in name
        else (points, labels)
    )
    modules = [cluster_validity, metrics] if with_peer else [cluster_validity]
    return [median_ms(lambda m=module: getattr(m, name)(*data), repeats) for module in modules]


def command(arguments):
    """Milliseconds and peak megabytes of the command line, start-up included."""
    report_memory = (
        "import sys; from cluster_validity.__main__ import main; code = main(sys.argv[1:]);"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0], file=sys.stderr);"
        "sys.exit(code)"
    )
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", report_memory, *arguments], capture_output=True, check=True
    )
    return (time.perf_counter() - start) * 1000, int(done.stderr) / 1000


if __name__ == "__main__":
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(globals()[name](*arguments)), flush=True)
