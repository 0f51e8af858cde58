# 3 ways: won, last one, lots left
remaining = n - placed
if remaining > 1:
    msg = "{remaining}"
elif remaining == 1:
    msg = "Last one!"
else:
    msg = "You won!"
print(msg)
