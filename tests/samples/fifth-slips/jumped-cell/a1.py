# halfway between
over_row = from_row + to_row // 2
over_col = from_col + to_col // 2
