free = []
for line in plan:
    spare = plan.count(".")
    free.append(spare)
