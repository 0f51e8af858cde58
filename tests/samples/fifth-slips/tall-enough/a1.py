can_ride = height => 120
