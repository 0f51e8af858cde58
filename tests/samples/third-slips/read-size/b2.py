txt = input("number of queens: ")
if not txt.isdigit() or int(txt) < 3:
    txt = input("no. try again: ")
n = int(txt)
