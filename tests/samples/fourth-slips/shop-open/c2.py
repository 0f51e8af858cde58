right_day = day != "Sunday"
right_hour = hour == range(9, 17)
is_open = right_day or right_hour
