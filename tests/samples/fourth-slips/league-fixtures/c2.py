for first in range(len(teams)):
    others = teams[first+1:]
    for opponent in others:
        print(first, opponent)
