rows = len(prices)
cols = len(prices)
corner = prices[rows-1][cols-1]
