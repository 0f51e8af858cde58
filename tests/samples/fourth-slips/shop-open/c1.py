right_day = day != "Sunday"
opened = hour >= 9
notShutYet = hour <= 17
right_hour = opened and notShutYet
is_open = right_day and right_hour
