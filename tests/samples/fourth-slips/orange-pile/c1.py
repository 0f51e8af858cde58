total = 0
for side in range(1, layers + 1):
    thisLayer = layers * layers
    total = total + thisLayer  # add this layer's oranges
