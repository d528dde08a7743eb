"""Plays any Parlour game: parlour play othello --level 'run:python3 player.py'"""
import json, random, sys

CORNERS = {"a1", "h1", "a8", "h8"}

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        corners = [move for move in message["moves"] if move in CORNERS]
        print(random.choice(corners or message["moves"]), flush=True)
