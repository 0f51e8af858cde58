rows = len(prices)
cols = len(prices[rows])
corner = prices[rows - 1][cols]
