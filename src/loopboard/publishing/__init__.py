"""A course as notebooks, a teaching pack, a site or an autograder."""
