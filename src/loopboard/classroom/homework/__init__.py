"""`loopboard homework`: a class's exercises, checked again or watched as they are done."""
