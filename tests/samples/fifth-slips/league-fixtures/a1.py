for first in range(len(teams)):
    home = teams[first]
    for other in range(first, len(teams)):
        away = teams[other]
        print(home, away)
