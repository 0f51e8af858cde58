gotIt = False
while not gotIt:
    try:
        n = int(input('Size --> '))
    except ValueError as err:
        print('Oops:', err)
    else:
        gotIt = n >= 4
