whole = n * n
inner = (n - 1) * (n - 1)
rim = whole - inner
