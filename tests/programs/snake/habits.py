# 뱀
import atexit, io, os, resource, sys, threading

resource.setrlimit(resource.RLIMIT_STACK, (2**29, -1))
sys.stderr = io.TextIOWrapper(sys.stderr.detach(), encoding="utf-8")
HERE = os.path.dirname(__file__)
words = iter(open("/dev/stdin").read().split())
kept = io.StringIO()
atexit.register(lambda: sys.stdout.write(kept.getvalue()))


def main():
    n = int(next(words))
    apples = {(int(next(words)), int(next(words))) for _ in range(int(next(words)))}
    turns = {int(next(words)): next(words) for _ in range(int(next(words)))}
    body, way, time = [(1, 1)], (0, 1), 0
    while True:
        time += 1
        head = (body[-1][0] + way[0], body[-1][1] + way[1])
        if head in body or not (1 <= min(head) and max(head) <= n):
            break
        body.append(head)
        if head in apples:
            apples.remove(head)
        else:
            del body[0]
        if time in turns:
            way = (way[1], -way[0]) if turns[time] == "D" else (-way[1], way[0])
    print("끝", file=sys.stderr)
    print(time, file=kept)


threading.Thread(target=main).start()
