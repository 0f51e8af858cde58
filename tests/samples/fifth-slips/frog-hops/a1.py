def ways(stairs):
    if stairs <= 1:
        return 1
    # her first hop plus the rest
    one = 1 + ways(stairs - 1)
    two = 1 + ways(stairs - 2)
    return one + two
