prompt = "Enter the size: "
n = None
while n is None:
    reply = input(prompt)
    try:
        assert int(reply) > 3
        n = int(reply)
    except (ValueError, AssertionError):
        prompt = "No. A whole number, 4 or more: "
