howMany = last - first + 1
for page in range(howMany):
    print(page)
