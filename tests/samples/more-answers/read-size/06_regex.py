import re

tries = []
while len(tries) == 0 or tries[-1] <= 3:
    s = input()
    if re.fullmatch(r"\s*[+-]?\d+\s*", s):
        tries.append(int(s))
n = tries.pop()
