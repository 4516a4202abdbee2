import time


def ratio(ours, peer, runs=15, clock=time.perf_counter):
    best = [float("inf")] * 2
    for _ in range(runs):
        for side, work in enumerate((ours, peer)):
            start = clock()
            work()
            best[side] = min(best[side], clock() - start)
    return best[0] / best[1]
