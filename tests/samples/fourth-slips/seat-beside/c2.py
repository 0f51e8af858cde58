myRow = seats[row]
beside = myRow[col] + 1
