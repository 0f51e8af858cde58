"""What joins an exercise to the tutor: trying edits on its cases, and telling what a mend shows."""
