import time


def ratio(ours, peer, runs=15):
    best = [float("inf")] * 2
    for _ in range(runs):
        for side, work in enumerate((ours, peer)):
            start = time.perf_counter()
            work()
            best[side] = min(best[side], time.perf_counter() - start)
    return best[0] / best[1]
