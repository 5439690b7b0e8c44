"""An engine for Gomocup or GTP that misbehaves in the way that its argument names.

Any further arguments are commands of GTP that it does not know.
"""

import sys
import time

fault = sys.argv[1]
answers = {"cheat": ("0,0", "A1"), "off": ("99,0", "Z25"), "garble": ("1,2,3", "hello")}
for line in sys.stdin:
    word = (line.split() or [""])[0]
    is_gtp = word.islower()
    if word in sys.argv[2:]:
        print("? unknown command\n", flush=True)
    elif word in ("BEGIN", "TURN", "DONE", "genmove"):
        if fault == "crash":
            sys.exit(3)
        if fault == "hang":
            time.sleep(600)
        while fault == "babble":
            print("MESSAGE thinking", flush=True)
        if fault == "flood":
            print("1" * (2 << 20), flush=True)
        answer = answers.get(fault, (fault, fault))[is_gtp]
        print(f"= {answer}\n" if is_gtp else answer, flush=True)
    elif word == "START":
        print("OK", flush=True)
    elif is_gtp:
        print("=\n", flush=True)
