for first in range(len(teams)):
    home = teams[first]
    for second in range(1, len(teams)):
        away = teams[second]
        print(home + " " + away)
