"""Takes an open seat and plays it: python remote_bot.py http://127.0.0.1:7289/ TABLE_ID"""

import json
import random
import sys

import httpx
from websockets.sync.client import connect

table = f"{sys.argv[1]}api/tables/{sys.argv[2]}"
me = httpx.post(f"{table}/join", json={"name": "Robo"}).raise_for_status().json()
auth = {"Authorization": f"Bearer {me['token']}"}
with httpx.Client(headers=auth) as http, connect(f"ws{table[4:]}/live", additional_headers=auth) as live:
    for state in map(json.loads, live):
        if state["is_over"]:
            print("I won" if me["seat"] in state["winners"] else "I lost")
            break
        if state["to_move"] == me["seat"]:
            move = random.choice(state["legal_moves"])  # Your idea goes here; see state["view"].
            http.post(f"{table}/moves", json={"move": move, "seq": state["seq"]})
