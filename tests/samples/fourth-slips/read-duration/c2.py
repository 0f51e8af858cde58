text = input("Hours and minutes: ")
# Turn any colon into a space, split, and work out the minutes.
cleaned = text.replace(':', ' ')
pieces = text.split(' ')
hrs = int(pieces[0])
mins = int(pieces[1])
minutes = 60*hrs + mins
