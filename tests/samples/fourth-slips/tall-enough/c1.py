can_ride = height => 120  # replace the dots
