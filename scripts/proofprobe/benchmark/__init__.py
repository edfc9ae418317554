"""What the commands and the stages cost: wall time, CPU time and memory."""
