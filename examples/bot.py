"""A bot to start from:  columnas arena "python3 examples/bot.py" caracol"""
import json
import sys

LINES = [(1, 0), (0, 1), (1, 1), (1, -1)]


def value(board, move):
    """Likes a move that lands low, and puts jewels in line with their own colour."""
    piece, column = move.split("@")
    x = int(column) - 1
    cells = {(i, j): jewel for j, row in enumerate(reversed(board)) for i, jewel in enumerate(row) if jewel != "."}
    height = sum(i == x for i, _ in cells)
    cells.update({(x, height + j): jewel for j, jewel in enumerate(reversed(piece))})
    total = -2 * height
    for y in range(height, height + 3):
        for dx, dy in LINES:
            line = "".join(cells.get((x + n * dx, y + n * dy), ".") for n in range(-2, 3))
            total += 20 if cells[x, y] * 3 in line else cells[x, y] * 2 in line[1:4]
    return total


for text in sys.stdin:
    turn = json.loads(text)
    if turn["type"] != "turn":
        continue
    move = max(turn["moves"], key=lambda move: value(turn["position"]["board"], move))
    # Saving up makes more rows, and an attack also blocks those that are coming.
    attack = turn["ready"] >= 6 or turn["coming"] > 0
    # Without the flush, the answer would wait in a buffer. Print anything else to sys.stderr.
    print(json.dumps({"move": move, "attack": attack}), flush=True)
