#!/usr/bin/env python3
"""Times Stakeout's import and search beside DuckDB's, and prints the ratios. See docs/benchmarks/search.md."""
import argparse
import json
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
TEMPLATES = sorted(path.stem for path in (PROJECT / "resources/templates").glob("*.json"))
PEER_QUERIES = ["person-mount", "object-deposit", "group-meeting"]
PEER_PATIENCE = 30
TIMED_OUT = 124
# Runs the SQL on standard input in a database, so many times, and prints the least seconds that it took.
DUCKDB = [sys.executable, "-c", """
import duckdb, sys, timeit
connection, sql = duckdb.connect(sys.argv[1]), sys.stdin.read()
connection.execute("SET enable_progress_bar = false")
print(min(timeit.repeat(lambda: connection.execute(sql).fetchall(), number=1, repeat=int(sys.argv[2]))))"""]

# Each copy is other cameras, with its boxes and scores nudged so that no two copies tie.
NUDGE = "(hash(video, frame, track, copy, '{0}') % 2001 / 1000.0 - 1)"
PERTURBED = f"""
    SELECT video || '-' || copy AS video, frame, track, class,
           round(least(1, score + 0.02 * {NUDGE.format('s')}), 3) AS score,
           round(x + 0.01 * h * {NUDGE.format('x')}, 1) AS x, round(y + 0.01 * h * {NUDGE.format('y')}, 1) AS y, w, h
    FROM tracks, range({{copies}}) AS copies(copy) ORDER BY video, frame, track"""
COPIED_VIDEOS = """
    SELECT * EXCLUDE (copy) REPLACE (video || '-' || copy AS video, camera || '-' || copy AS camera)
    FROM videos, range({copies}) AS copies(copy)"""


@dataclass
class Run:
    output: str
    seconds: float
    megabytes: float


def run(*command: object, folder: Path | None = None, text: str = "") -> Run:
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], cwd=folder, input=text,
                          capture_output=True, text=True, check=True)
    return Run(done.stdout, time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024)


def crowd_rows() -> Iterator[str]:
    """50 minutes at five frames a second, with 150 people in view who each stay for 20 to 60 s."""
    rng = random.Random(1)
    track = 0
    for _ in range(150):
        start = 0
        while start < 15000:
            track += 1
            length, x, y, speed = rng.randrange(100, 300), rng.uniform(300, 1600), rng.uniform(300, 800), rng.uniform(-1, 1)
            for step in range(min(length, 15000 - start)):
                yield f"{start + step},{track},person,{x + speed * step:.0f},{y:.0f},30,80\n"
            start += length


def parked_rows() -> Iterator[str]:
    """50 minutes at a frame a second, with 300 cars that never move."""
    for car in range(300):
        for frame in range(3000):
            yield f"{frame},{car},car,{40 + car % 25 * 74},{150 + car // 25 * 72},68,40\n"


class Benchmark:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.stakeout = options.build.resolve() / "bin/stakeout"
        self.helper = options.build.resolve() / "bin/search_benchmark"

    def write_workload(self, name: str) -> Path:
        folder = self.options.work.resolve() / name
        folder.mkdir(parents=True, exist_ok=True)
        data = self.options.data.resolve()
        if name == "crowded":
            copies = 1029
            sources = f"""
                CREATE VIEW tracks AS SELECT 'mot' AS video, column0 - 1 AS frame, column1 AS track, 'person' AS class,
                    0.9 AS score, column2 AS x, column3 AS y, column4 AS w, column5 AS h
                FROM read_csv('{data}/mot/MOT17-04-FRCNN/gt/gt.txt', header = false) WHERE column6 = 1 AND frame % 6 = 0;
                CREATE VIEW videos AS SELECT 'mot' AS video, 'mot' AS camera, 30 AS fps, 1920 AS width, 1080 AS height,
                    1050 AS frames;"""
        else:
            copies = 50 if name == "long" else 5
            sources = f"""CREATE VIEW tracks AS FROM '{data}/meva/dev/noisy.csv.gz';
                          CREATE VIEW videos AS FROM read_csv('{data}/meva/dev/videos.csv', all_varchar = true);"""
        if not (folder / "videos.csv").exists():
            run(*DUCKDB, ":memory:", 1, folder=folder, text=f"""{sources}
                COPY ({PERTURBED.format(copies=copies)}) TO 'tracks.csv';
                COPY ({COPIED_VIDEOS.format(copies=copies)}) TO 'videos.csv';""")
        return folder

    def load(self, name: str) -> None:
        folder = self.write_workload(name)
        for old in [*folder.glob("peer.db*"), *folder.glob("a.stakeout*")]:
            old.unlink()
        peer = run(*DUCKDB, "peer.db", 1, folder=folder, text=(self.options.peer / "load.sql").read_text())
        ours = run(self.stakeout, "import", "a.stakeout", "tracks.csv", "--videos", "videos.csv", folder=folder)
        print(f"{name}: import {ours.seconds:.1f} s in {ours.megabytes:.0f} MB, "
              f"{(folder / 'a.stakeout').stat().st_size / 2**20:.0f} MB on disk; DuckDB {peer.seconds:.1f} s; "
              f"{ours.seconds / peer.seconds:.1f} times as long")

    def search(self, name: str, query: str) -> tuple[float, Run]:
        """The median of three processes. Each searches once, so no answer is cached."""
        runs = [run(self.stakeout, "search", self.options.work / name / "a.stakeout", query, "--json") for _ in range(3)]
        milliseconds = statistics.median(json.loads(one.output)["search_ms"] for one in runs)
        return milliseconds, sorted(runs, key=lambda one: one.seconds)[1]

    def compare(self, name: str, query: str) -> None:
        sql = (self.options.peer / f"{query}.sql").read_text()
        milliseconds, process = self.search(name, query)
        ours = f"{name} {query}: {milliseconds:.1f} ms, process {process.seconds:.2f} s"
        try:
            peer = run("timeout", PEER_PATIENCE, *DUCKDB, self.options.work / name / "peer.db", 3, text=sql)
        except subprocess.CalledProcessError as error:
            if error.returncode != TIMED_OUT:
                raise
            print(f"{ours}; DuckDB's three runs were stopped after {PEER_PATIENCE} s")
            return
        warm = 1000 * float(peer.output)
        print(f"{ours}; DuckDB {warm:.0f} ms, so {warm / milliseconds:.1f} times as fast")

    def pools(self, name: str) -> None:
        for line in run(self.helper, "pools", self.options.work / name / "a.stakeout").output.splitlines():
            query, milliseconds, returns, _ = line.split()
            print(f"{name} pool of {query}: {milliseconds} ms, {returns} returns")

    def templates(self, name: str) -> None:
        for query in TEMPLATES:
            milliseconds, process = self.search(name, query)
            print(f"{name} {query}: {milliseconds:.1f} ms, {process.megabytes:.0f} MB")

    def random_graphs(self, name: str, nodes: int, window: int, *only_class: str) -> None:
        folder = self.options.work / name
        timed = run(self.helper, "random", folder / "a.stakeout", self.options.graphs, nodes, window,
                    self.options.patience, folder, *only_class)
        stops = [float(row[2]) - 1000 * self.options.patience for row in map(str.split, timed.output.splitlines()) if row[4] == "0"]
        rows = sorted((float(row[2]), int(row[0]), int(row[3]), row[4] == "1") for row in map(str.split, timed.output.splitlines()))
        print(f"{name} random graphs: median {rows[len(rows) // 2][0]:.0f} ms; of {len(rows)}, "
              f"{sum(row[0] < 1000 for row in rows)} under 1 s, {sum(not row[3] for row in rows)} stopped after "
              f"{self.options.patience} s and within {max(stops, default=0):.0f} ms, {sum(row[2] == 0 and row[3] for row in rows)} match nothing; "
              f"{timed.megabytes:.0f} MB; slowest: " + ", ".join(f"random-{row[1]} {row[0]:.0f} ms" for row in rows[:-9:-1]))

    def long_windows(self, name: str, rows: Iterator[str], fps: int, class_name: str) -> None:
        folder = self.options.work / name
        folder.mkdir(parents=True, exist_ok=True)
        with open(folder / "tracks.csv", "w", encoding="utf-8") as file:
            file.write("frame,track,class,x,y,w,h\n")
            file.writelines(rows)
        run(self.stakeout, "import", "a.stakeout", "tracks.csv", "--fps", fps, folder=folder)
        self.random_graphs(name, 5, 3600, class_name)

    def car_park(self) -> None:
        archive = self.options.work / "car-park/a.stakeout"
        archive.parent.mkdir(parents=True, exist_ok=True)
        run(self.helper, "car-park", archive)
        self.templates("car-park")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds meva/ and mot/")
    parser.add_argument("peer", type=Path, help="the folder that holds load.sql and DuckDB's three queries")
    parser.add_argument("work", type=Path, help="a folder for about 6 GB of generated files")
    parser.add_argument("--build", type=Path, default=PROJECT / "build")
    parser.add_argument("--graphs", type=int, default=140)
    parser.add_argument("--patience", type=float, default=2, help="seconds after which a random graph is stopped")
    parser.add_argument("--only", action="append", help="one part, such as long-load; may be repeated")
    options = parser.parse_args()
    benchmark = Benchmark(options)
    parts = {
        "tenth-load": lambda: benchmark.load("tenth"),
        "tenth-templates": lambda: benchmark.templates("tenth"),
        "long-load": lambda: benchmark.load("long"),
        "long-peer": lambda: [benchmark.compare("long", query) for query in PEER_QUERIES],
        "long-templates": lambda: benchmark.templates("long"),
        "long-pools": lambda: benchmark.pools("long"),
        "long-random": lambda: benchmark.random_graphs("long", nodes=8, window=60),
        "crowded-load": lambda: benchmark.load("crowded"),
        "crowded-peer": lambda: benchmark.compare("crowded", "group-meeting"),
        "car-park": benchmark.car_park,
        "station": lambda: benchmark.long_windows("station", crowd_rows(), 5, "person"),
        "full-car-park": lambda: benchmark.long_windows("full-car-park", parked_rows(), 1, "vehicle"),
    }
    for name in options.only or parts:
        parts[name]()


if __name__ == "__main__":
    main()
