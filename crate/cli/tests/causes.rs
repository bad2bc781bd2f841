//! For each catalogued mistake, checks a copy of a listing that has been changed to make just that mistake.

mod common;

use std::fs;

use gridstep_classroom::document::Activity;
use gridstep_classroom::link;
use gridstep_games::GameId;
use gridstep_games::mistakes::{catalogue, entries};
use serde_json::Value;

use common::gridstep;
use common::programs::{Changes, changed};

/// If two games need different changes for one id, the entry for one of them starts with that game's name.
#[rustfmt::skip]
const CATALOGUED: &[(&str, Changes)] = &[
    ("tail-first", &[("if board[r][c] in (BODY, WALL):", "if board[r][c] in (BODY, WALL) and (r, c) != body[-1]:")]),
    ("apple-stays", &[("    board[r][c] = APPLE", "    apples.add((r, c))"), ("n = int", "apples = set()\nn = int"), ("if board[r][c] != APPLE", "if (r, c) not in apples")]),
    ("zero-based-apples", &[("    board[r][c] = APPLE", "    [row[1:-1] for row in board[1:-1]][r][c]\n    board[r + 1][c + 1] = APPLE")]),
    ("swapped-apples", &[("r, c = map", "c, r = map")]),
    ("early-turn", &[("    time += 1", "    time += 1\n    d = (d + turns.pop(time, 0)) % 4")]),
    ("interval-turns", &[("turns[int(x)]", "turns[int(x) + max(turns, default=0)]")]),
    ("stops-at-last-turn", &[("while True", "while time < max(turns)")]),
    ("no-body-check", &[("in (BODY, WALL)", "== WALL")]),
    ("last-row-is-wall", &[("in (BODY, WALL)", "== BODY or not (0 < r < n and 0 < c < n)")]),
    ("swapped-turns", &[("side == \"D\"", "side == \"L\"")]),
    ("right-wrap", &[("d = (d + turns[time]) % 4", "d = 1 if (d, turns[time]) == (3, 1) else (d + turns[time]) % 4")]),
    ("left-wrap", &[("d = (d + turns[time]) % 4", "d = (d + 1) % 4 if turns[time] == 1 else max(d - 1, 0)")]),
    ("turn-kills", &[("    if time in turns:", "    if time in turns and len(body) > 1:\n        break\n    if time in turns:")]),
    ("gives-up-at-30", &[("while True", "for _ in range(30)"), ("        break", "        print(time)\n        break"), ("\nprint(time)", "")]),
    ("skips-wall-launch", &[("for d in range(4))", "for d in range(4) if 0 < start[0] + DR[d] <= n and 0 < start[1] + DC[d] <= n)")]),
    ("skips-edge-cell", &[("        cell = board", "        if not (0 < r <= n and 0 < c <= n):\n            r, c, d, score = r - DR[d], c - DC[d], (d + 2) % 4, score + 1\n            if (r, c) == start:\n                return score\n            continue\n        cell = board")]),
    ("wall-no-score", &[("score += 1", "score += 0 < r <= n and 0 < c <= n")]),
    ("wormhole-scores", &[("r, c = other[r, c]", "(r, c), score = other[r, c], score + 1")]),
    ("ignores-wormholes", &[("r, c = other[r, c]", "pass")]),
    ("half-teleport", &[("r, c = other[r, c]", "r = other[r, c][0]\n            c = other.get((r, c), (r, c))[1]")]),
    ("needs-start-direction", &[("(r, c), score = start, 0", "(r, c), score, first = start, 0, d"), ("(r, c) == start", "(r, c, d) == (*start, first)")]),
    ("ends-only-after-scoring", &[("(r, c) == start", "(r, c) == start and score > 0")]),
    ("black-hole-zeroes", &[("return score", "return 0 if cell == -1 else score")]),
    ("one-launch-per-run", &[("for d in range(4))", "for d in range(4) if board[start[0] + DR[d]][start[1] + DC[d]] != 0)")]),
    ("swapped-triangles", &[("(2, 3, 1, 0), (1, 3, 0, 2)", "(1, 3, 0, 2), (2, 3, 1, 0)")]),
    ("start-not-marked", &[("board[1][1] = BODY\n", "")]),
    ("time-one-short", &[("print(time)", "print(time - 1)")]),
    ("time-one-long", &[("print(time)", "print(time + 1)")]),
    ("late-turn", &[("turns[int(x)]", "turns[int(x) + 1]")]),
    ("tail-stays", &[("board[tr][tc] = EMPTY", "pass")]),
    ("untested-last-run", &[("in (BODY, WALL)", "in ((BODY, WALL) if time <= max(turns) else (WALL,))")]),
    ("starts-ahead", &[("deque([(1, 1)])", "deque([(1, 2), (1, 1)])\nboard[1][2] = BODY"), ("= 1, 1, 0, 0", "= 1, 2, 0, 0")]),
    ("directions-out-of-order", &[("(0, 1, 0, -1), (1, 0, -1, 0)", "(0, 0, 1, -1), (1, -1, 0, 0)")]),
    ("never-turns", &[("turns[int(x)]", "turns[x]")]),
    ("first-turn-only", &[("if time in turns", "if time == min(turns)")]),
    ("always-right", &[("1 if side == \"D\" else 3", "3 if side == \"l\" else 1")]),
    ("first-turn-kills", &[("side == \"D\"", "side == \"R\"")]),
    ("stays-on-apple", &[("    body.appendleft((r, c))", "    if board[r][c] == APPLE:\n        board[r][c], (r, c) = BODY, body[0]\n        d = (d + turns.get(time, 0)) % 4\n        continue\n    body.appendleft((r, c))")]),
    ("ball-not-put-back", &[("(r, c), score = start, 0", "(r, c), score = left[0] if d else start, 0"), ("            return score", "            left[0] = r, c\n            return score"), ("for t in", "left = [None]\nfor t in")]),
    ("last-run-cut-short", &[("while True", "while time < max(*turns, n * n)")]),
    ("starts-down", &[("= 1, 1, 0, 0", "= 1, 1, 1, 0")]),
    ("one-way-wormholes", &[("r, c = other[r, c]", "r, c = max((r, c), other[r, c])")]),
    ("ignores-squares", &[("if 1 <= cell <= 5", "if 1 <= cell <= 4 or not (0 < r <= n and 0 < c <= n)")]),
    ("ignores-wormhole-10", &[("elif cell >= 6", "elif 6 <= cell < 10")]),
    ("twin-needs-both", &[("elif cell >= 6", "elif cell >= 6 and other[r, c][0] != r and other[r, c][1] != c")]),
    ("twin-by-row", &[("elif cell >= 6", "elif cell >= 6 and other[r, c][0] != r")]),
    ("far-wall-ends", &[("        cell = board", "        if r > n or c > n:\n            return score\n        cell = board")]),
    ("launches-anywhere", &[(" if board[r][c] == 0]", "]")]),
    ("remembers-launches", &[("(r, c), score = start, 0", "(r, c), score = start, 0\n    if (start, d) in seen:\n        return 0\n    seen.add((start, d))"), ("        if 1 <= cell <= 5", "        if 0 < r <= n and 0 < c <= n and ((r, c), d) in seen:\n            return score\n        seen.add(((r, c), d))\n        if 1 <= cell <= 5 and TURN[cell][d] == (d + 2) % 4:\n            return 2 * score + 1\n        if 1 <= cell <= 5"), ("    first, other =", "    seen = set()\n    first, other =")]),
    ("one-direction", &[("for d in range(4))", "for d in [3])")]),
    ("table-typo", &[("(2, 0, 3, 1)", "(2, 0, 3, 2)")]),
    ("best-not-reset", &[("for t in", "best = 0\nfor t in"), ("{max(scores, default=0)}", "{(best := max(best, *scores))}")]),
    ("wormholes-not-cleared", &[("for t in", "ends = {}\nfor t in"), ("            end = first", "            ends.setdefault(board[r][c], []).append((r, c))\n            end = first"), ("r, c = other[r, c]", "r, c = ends[cell][ends[cell][0] == (r, c)]")]),
    ("reads-past-board", &[("for t in", "kept = {}\nfor t in"), ("    first, other =", "    kept.update({(r, c): board[r][c] for r, c in cells})\n    first, other ="), ("if cell == -1 or", "if kept.get((r, c)) == -1 or")]),
    ("turns-right", &[("(d + 3) % 4", "(d + 1) % 4")]),
    ("turns-while-backing", &[("r, c = r - DR[d], c - DC[d]", "r, c, d = r - DR[d], c - DC[d], (d + 2) % 4")]),
    ("cleaned-is-wall", &[("!= WALL", "== DIRTY")]),
    ("looks-before-turning", &[("d = (d + 3) % 4", "d = d if room[r + DR[d]][c + DC[d]] == DIRTY else (d + 3) % 4")]),
    ("spreads-in-place", &[("[row[:] for row in room]", "room")]),
    ("spreads-into-purifier", &[(" and room[nr][nc] != PURIFIER", ""), ("+= share", "+= share * (room[nr][nc] != PURIFIER)")]),
    ("loses-corner", &[("    room[row][1] = 0", "    room[row][1] = 0\n    room[row + step][last] = room[row][last]")]),
    ("no-clean-air", &[("    room[row][1] = 0\n", "")]),
    ("counts-purifier", &[(" if dust > 0", "")]),
    ("one-visited-layer", &[("distance[layer][nr][nc] == 0", "distance[0][nr][nc] + distance[1][nr][nc] == 0")]),
    ("fails-on-one-cell", &[("(r, c) == (n - 1, m - 1)", "(r, c) == (n - 1, m - 1) != (0, 0)")]),
    ("always-breaks", &[("(r, c) == (n - 1, m - 1)", "(r, c, broken) == (n - 1, m - 1, 1)")]),
    ("never-breaks", &[("layer <= 1", "layer < 1")]),
    ("breaks-many", &[("broken + (maze", "broken | (maze")]),
    ("counts-moves", &[("return distance[broken][r][c]", "return distance[broken][r][c] - 1")]),
    ("maze/counts-moves", &[("return distance[r][c]", "return distance[r][c] - 1")]),
    ("marks-on-leaving", &[("    while queue:", "    done, fuel = set(), 5 * (n * m + 2)\n    while queue:\n        if (fuel := fuel - 1) < 0: raise RecursionError\n        done.add(queue[0])"), ("distance[nr][nc] == 0", "(nr, nc) not in done")]),
    ("depth-first", &[("queue.popleft()", "queue.pop()"), ("                queue.append((nr, nc))", "                queue += [(r, c), (nr, nc)]\n                break")]),
    ("sizes-unsorted", &[("sorted(sizes)", "sizes")]),
    ("sorted-as-text", &[("sorted(sizes)", "sorted(map(str, sizes))")]),
    ("loses-lone-house", &[("print(len(sizes))", "sizes = [size for size in sizes if size > 1]\nprint(len(sizes))")]),
    ("lone-house-is-zero", &[("size, queue = 1,", "size, queue = 0,"), ("    seen.add(start)\n", "")]),
    ("joins-diagonals", &[("(0, 1, 0, -1), (1, 0, -1, 0)", "(0, 1, 0, -1, 1, 1, -1, -1), (1, 0, -1, 0, 1, -1, 1, -1)")]),
    ("one-source", &[("deque(ripe)", "deque(ripe[:1])")]),
    ("sources-in-turn", &[("queue, days = deque(ripe), 0", "queue, days, most = deque(), 0, 0"), ("while queue and unripe > 0:", "while (queue or ripe) and unripe > 0:\n    if not queue:\n        queue, days = deque([ripe.pop(0)]), 0"), ("                unripe -= 1", "                unripe, most = unripe - 1, max(most, days)"), ("print(days)", "print(most)")]),
    ("swaps-sides", &[("m, n = map", "n, m = map"), ("box = [list(map(int, input().split())) for _ in range(n)]", "values = [int(word) for _ in range(m) for word in input().split()]\nbox = [values[r * m : r * m + m] for r in range(n)]")]),
    ("day-too-many", &[("print(days)", "print(days + 1)")]),
    ("misses-never", &[("print(-1)", "print(max(days - 1, 0))")]),
    ("averages-too-early", &[("        if start in seen:\n            continue\n", ""), ("group_from(start, seen)  #", "group_from(start, set())  #")]),
    ("one-average", &[("set(), False", "set(), False\n    movers = []"), ("            average = sum(land[r][c] for r, c in group) // len(group)\n            for r, c in group:\n                land[r][c] = average", "            movers += group\n    average = sum(land[r][c] for r, c in movers) // max(len(movers), 1)\n    for r, c in movers:\n        land[r][c] = average")]),
    ("excludes-least", &[("L <= abs", "L < abs")]),
    ("excludes-greatest", &[("<= R", "< R")]),
    ("tie-by-direction", &[("min(nearest)", "nearest[0]")]),
    ("start-stays-nine", &[("sea[r][c] = WATER  #", "#")]),
    ("blocked-by-own-size", &[("<= size", "< size")]),
    ("eats-own-size", &[("sea[r][c] < size", "sea[r][c] <= size")]),
    ("count-not-reset", &[("size, eaten = size + 1, 0", "size += 1")]),
    ("board-not-restored", &[("[row[:] for row in lab]", "lab[:]")]),
    ("fewer-walls", &[("import combinations", "import combinations_with_replacement as combinations")]),
    ("misses-last-cell", &[("combinations(empty, 3)", "combinations(empty[:-1], 3)")]),
    ("skips-left-columns", &[("    best = max(", "    if walls[0][1] <= walls[1][1] <= walls[2][1]:\n        best = max(")]),
    ("merges-twice", &[("if tiles and tiles[0]", "while tiles and tiles[0]")]),
    ("merges-from-wrong-end", &[("in line if tile]", "in line[::-1] if tile]"), ("return result +", "return result[::-1] +")]),
    ("board-not-copied", &[("after = [[0] * n for _ in range(n)]", "after = board")]),
    ("four-moves", &[("best(board, 5)", "best(board, 4)")]),
];

/// Changes a program to end its own endless loop after a fixed number of steps, so that no result depends on a clock.
const STEP_LIMIT: Changes =
    &[("    while True:", "    for fuel in range(10**9):\n        if fuel > 2000 * n: raise RecursionError")];

#[test]
fn every_catalogued_mistake_is_caught_shrunk_and_named() {
    for game in GameId::ALL {
        // A wrong program for a declared problem may get no example right, so its folder names the problem.
        let prefix = if game.is_detected() { "class-".into() } else { format!("{}-", game.number()) };
        let folder = tempfile::Builder::new().prefix(&prefix).tempdir().unwrap();
        for entry in catalogue(game) {
            let (id, find) = (entry.id, |wanted: &str| CATALOGUED.iter().find(|(id, _)| *id == wanted));
            let (_, changes) = find(&format!("{}/{id}", game.name())).or(find(id)).unwrap();
            let source = changed(game.name(), "solution.py", changes);
            let source = STEP_LIMIT.iter().fold(source, |source, (from, to)| source.replacen(from, to, 1));
            fs::write(folder.path().join(format!("{id}.py")), source).unwrap();
        }
        let result = gridstep(&["check", "--json", folder.path().to_str().unwrap()], "");
        let reports: Vec<Value> = serde_json::from_str(&result.out).unwrap();
        assert_eq!(reports.len(), fs::read_dir(folder.path()).unwrap().count());
        let unnamed: Vec<_> = reports
            .iter()
            .filter(|report| report["mistakes"][0].is_null())
            .map(|report| &report["file"])
            .collect();
        assert!(unnamed.is_empty(), "{unnamed:?}");
        for report in reports {
            let id =
                std::path::Path::new(report["file"].as_str().unwrap()).file_stem().unwrap().to_str().unwrap();
            assert_eq!(
                (&report["game"], &report["mistakes"][0]),
                (&game.name().into(), &id.into()),
                "{report}"
            );
            let document = link::decode(report["link"].as_str().unwrap()).unwrap();
            assert!(
                document.cases.len() <= 2 && document.cases.iter().all(|case| case.size() <= 6),
                "{report}"
            );
            let Activity::Simulating(simulation) = document.activity else { panic!("{id}") };
            assert_eq!(
                entries(game, &simulation.mistakes).map(|entry| entry.id).collect::<Vec<_>>(),
                [id],
                "{report}"
            );
        }
    }
}
