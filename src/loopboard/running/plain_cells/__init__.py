"""Care for code that runs outside %%check and %%trace.

Such code has no budget: it may be a long computation. It is stopped only when it can be shown to be stuck.
"""
