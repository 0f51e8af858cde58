# reinas que faltan
quedan = placed - n
left = quedan
